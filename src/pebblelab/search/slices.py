"""Running a search in slices, on one thread or several."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait

from pebblelab.core.budget import Budget, OutOfTime

SAVE_EVERY_SECONDS = 20
REPORT_EVERY_SECONDS = 0.02

Chore = Callable[[], None]
Step = Callable[[], tuple[int, bool]]
"""Searches for a few milliseconds. Returns the nodes visited, and whether the search is over."""


def run(steps: Sequence[Step], budget: Budget, save: Chore | None = None) -> None:
    """Repeat each step, on a thread of its own, until one of them ends the search.

    `save` is called now and then, and on Ctrl-C or when time runs out. No step is running while
    it is called, or after this function has returned or raised.
    """
    try:
        while not _run_until(time.monotonic() + SAVE_EVERY_SECONDS, steps, budget):
            if save:
                save()
    except (OutOfTime, KeyboardInterrupt):
        if save:
            save()
        raise


def run_chores(chores: list[Chore], budget: Budget, save: Chore | None = None) -> None:
    """Do many short jobs, in any order and on all threads, as promptly stoppable as a search."""
    waiting = iter(chores)

    def step() -> tuple[int, bool]:
        if chore := next(waiting, None):
            chore()
        return 0, chore is None

    run([step] * budget.threads, budget, save)


def _run_until(pause: float, steps: Sequence[Step], budget: Budget) -> bool:
    budget.spend()
    if len(steps) > 1:
        return _run_together(pause, steps, budget)
    while time.monotonic() < pause:
        nodes, over = steps[0]()
        budget.meter.nodes += nodes
        if over:
            return True
        budget.spend()
    return False


def _run_together(pause: float, steps: Sequence[Step], budget: Budget) -> bool:
    stop, counting = threading.Event(), threading.Lock()

    def repeat(step: Step) -> bool:
        over = False
        while not over and not stop.is_set():
            nodes, over = step()
            with counting:
                budget.meter.nodes += nodes
        return over

    with ThreadPoolExecutor(len(steps)) as pool:
        try:
            workers = [pool.submit(repeat, step) for step in steps]
            while time.monotonic() < pause:
                if wait(workers, REPORT_EVERY_SECONDS, "FIRST_COMPLETED").done:
                    break
                with counting:
                    budget.spend()
        finally:
            stop.set()
    return True in [worker.result() for worker in workers]
