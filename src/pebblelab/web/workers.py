"""The few processes in which all thinking happens, so that the server only ever waits."""

import asyncio
import pickle
import subprocess
import sys
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import aclosing, asynccontextmanager, suppress
from typing import IO, Any, TypeVar, cast

from pebblelab.web import worker

T = TypeVar("T")
Event = tuple[str, Any]
"""("progress", {nodes, seconds, status}) any number of times, and then ("result", value)."""

# With its kernels loaded a worker takes about 150 MB.
QUICK_WORKERS = 2
QUICK_NICENESS, LONG_NICENESS = 2, 19
# A quick job that is silent for this long has hung, and so has a cancelled one after its grace.
QUICK_PATIENCE_SECONDS = 60
CANCEL_GRACE_SECONDS = 2
# The long worker's tables are large, so it does not stay for ever.
RETIRE_AFTER_SECONDS = 120


class WorkerLost(Exception):
    def __init__(self) -> None:
        super().__init__("The computer lost its train of thought. Please try again.")


class Worker:
    """One process, started again when needed, and the thread that waits on its pipes."""

    def __init__(self, niceness: int) -> None:
        self._command = [sys.executable, "-P", "-m", worker.__name__, str(niceness)]
        self._process: subprocess.Popen[bytes] | None = None
        self._thread = ThreadPoolExecutor(1)
        self._writing = threading.Lock()

    def submit(self, job: object, report: Callable[[Event], object]) -> Future[None]:
        return self._thread.submit(self._run, pickle.dumps(job), report)

    def start(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self.stop()
            pipe = subprocess.PIPE
            # In a group of its own, it is spared the terminal's Ctrl-C.
            process = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, process_group=0)
            self._process = process
        return self._process

    def cancel(self) -> None:
        if process := self._process:
            with suppress(OSError, ValueError):
                self._write(process, pickle.dumps(worker.CANCEL))

    def kill(self) -> None:
        """End the job by force, without waiting."""
        if process := self._process:
            process.kill()

    def retire(self) -> None:
        self._thread.submit(self.stop)

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _write(self, process: subprocess.Popen[bytes], data: bytes) -> None:
        pipe = cast(IO[bytes], process.stdin)
        with self._writing:
            pipe.write(data)
            pipe.flush()

    def _run(self, job: bytes, report: Callable[[Event], object]) -> None:
        try:
            process = self.start()
            self._write(process, job)
            while (event := pickle.load(cast(IO[bytes], process.stdout)))[0] == "progress":
                report(event)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self.stop()
            event = ("error", WorkerLost())
        report(event)


class Pool:
    def __init__(self, size: int, niceness: int, patience: float | None) -> None:
        self.workers = [Worker(niceness) for _ in range(size)]
        self._patience = patience
        # The worker that was used last has its kernels and tables loaded.
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        for each in self.workers:
            self._idle.put_nowait(each)

    @property
    def is_idle(self) -> bool:
        return self._idle.qsize() == len(self.workers)

    async def run(self, job: object) -> AsyncGenerator[Event]:
        async with self._working_on(job) as events:
            kind = "progress"
            while kind == "progress":
                try:
                    kind, value = await asyncio.wait_for(events.get(), self._patience)
                except TimeoutError:
                    raise WorkerLost from None
                if kind == "error":
                    raise value
                yield kind, value

    @asynccontextmanager
    async def _working_on(self, job: object) -> AsyncIterator[asyncio.Queue[Event]]:
        loop, events = asyncio.get_running_loop(), asyncio.Queue[Event]()
        chosen = await self._idle.get()
        try:
            work = chosen.submit(job, lambda e: loop.call_soon_threadsafe(events.put_nowait, e))
        except BaseException:
            self._idle.put_nowait(chosen)
            raise
        try:
            yield events
        finally:
            self._release(chosen, asyncio.wrap_future(work), cancel=not work.done())

    def _release(self, chosen: Worker, work: asyncio.Future[None], cancel: bool) -> None:
        """A worker takes no new job until the old one has really ended."""
        if cancel:
            chosen.cancel()
        deadline = asyncio.get_running_loop().call_later(CANCEL_GRACE_SECONDS, chosen.kill)
        work.add_done_callback(lambda _: deadline.cancel())
        work.add_done_callback(lambda _: self._idle.put_nowait(chosen))


class Workers:
    """Jobs are module-level functions. Their arguments, which may be matches, are pickled."""

    def __init__(self) -> None:
        self._quick = Pool(QUICK_WORKERS, QUICK_NICENESS, QUICK_PATIENCE_SECONDS)
        self._long = Pool(1, LONG_NICENESS, None)
        self._retirement: asyncio.TimerHandle | None = None

    def start(self) -> None:
        for each in self._quick.workers:
            each.start()

    async def quick(self, function: Callable[..., T], *arguments: object) -> T:
        """The result of a job of a second or two. Raises what the job raises."""
        events = [event async for event in self._quick.run((function, arguments, False))]
        return cast(T, events[-1][1])

    async def long(self, function: Callable[..., Any], *arguments: object) -> AsyncGenerator[Event]:
        """Run `function(*arguments, watch=...)` at low priority. Closing this cancels it."""
        try:
            async with aclosing(self._long.run((function, arguments, True))) as events:
                async for event in events:
                    yield event
        finally:
            if self._retirement:
                self._retirement.cancel()
            loop = asyncio.get_running_loop()
            self._retirement = loop.call_later(RETIRE_AFTER_SECONDS, self._retire)

    def close(self) -> None:
        for each in (*self._quick.workers, *self._long.workers):
            each.stop()

    def _retire(self) -> None:
        if self._long.is_idle:
            self._long.workers[0].retire()
