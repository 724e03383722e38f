"""A process that thinks for the server. Pickles come in on stdin and go out on stdout."""

import copyreg
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any

from pebblelab import catalog
from pebblelab.core.budget import Meter
from pebblelab.core.errors import BadInput, NoProof
from pebblelab.core.game import Game

REPORT_EVERY_SECONDS = 0.25
CANCEL = "cancel"

# A game travels by name, which lets a whole match be an argument of a job.
copyreg.pickle(Game, lambda game: (catalog.find, (game.name,)))


class Cancelled(BaseException):
    """Not OutOfTime, which a solver may catch in order to try the next move."""


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def main(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    # Whatever a library prints must not get mixed into the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    jobs: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        (function, arguments, watched), cancelled = jobs.get()
        keywords = {"watch": _watch(answers, cancelled)} if watched else {}
        with suppress(BrokenPipeError):
            send(answers, _attempt(function, arguments, keywords))


def _listen(jobs: SimpleQueue[Any]) -> None:
    """The pipe closes however the server ends, and this process then ends too."""
    cancelled = threading.Event()
    try:
        while True:
            message = pickle.load(sys.stdin.buffer)
            if message == CANCEL:
                cancelled.set()
            else:
                cancelled = threading.Event()
                jobs.put((message, cancelled))
    except (EOFError, pickle.UnpicklingError):
        pass
    except Exception:
        traceback.print_exc()
    os._exit(0)


def _attempt(function: Callable[..., Any], arguments: Any, keywords: Any) -> tuple[str, Any]:
    try:
        return "result", function(*arguments, **keywords)
    except Cancelled:
        return "result", None
    except (BadInput, NoProof) as error:
        return "error", error
    except Exception:
        return "error", RuntimeError(traceback.format_exc())


def _watch(answers: IO[bytes], cancelled: threading.Event) -> Callable[[Meter], None]:
    due = time.monotonic() + REPORT_EVERY_SECONDS

    def watch(meter: Meter) -> None:
        nonlocal due
        if cancelled.is_set():
            raise Cancelled
        if time.monotonic() >= due:
            due = time.monotonic() + REPORT_EVERY_SECONDS
            progress = {"nodes": meter.nodes, "seconds": meter.seconds, "status": meter.status}
            send(answers, ("progress", progress))

    return watch


if __name__ == "__main__":
    main(int(sys.argv[1]))
