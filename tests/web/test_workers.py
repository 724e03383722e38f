import asyncio
from contextlib import aclosing, closing

import pytest

import pebblelab
from pebblelab.web import workers as module
from pebblelab.web.workers import WorkerLost, Workers
from tests.web import jobs


@pytest.fixture
def workers(monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath))
    with closing(Workers()) as made:
        yield made


async def result_of(job):
    return [value async for _, value in job][-1]


def test_quick_jobs_take_matches_raise_errors_and_outlive_a_crash(workers):
    async def scenario():
        match = pebblelab.new("in-a-row").after("b2")
        assert await workers.quick(jobs.status, match) == "O to move."
        with pytest.raises(pebblelab.BadInput, match="Not like that"):
            await workers.quick(jobs.refuse)
        with pytest.raises(WorkerLost):
            await workers.quick(jobs.crash)
        answers = await asyncio.gather(*(workers.quick(jobs.identify) for _ in range(9)))
        assert len({pid for pid, _ in answers}) == module.QUICK_WORKERS

    asyncio.run(scenario())


def test_a_long_job_reports_holds_nobody_up_and_can_be_cancelled(workers, monkeypatch):
    monkeypatch.setattr(module, "CANCEL_GRACE_SECONDS", 600)

    async def scenario():
        async with aclosing(workers.long(jobs.search_for_ever)) as job:
            kind, progress = await anext(job)
            assert (kind, progress["nodes"] > 0) == ("progress", True)
            quick_pid, _ = await workers.quick(jobs.identify)
        pid, niceness = await result_of(workers.long(jobs.identify_slowly))
        assert pid == int(progress["status"]) != quick_pid
        assert niceness == module.LONG_NICENESS

    asyncio.run(scenario())


def test_a_job_that_ignores_its_cancelling_is_killed(workers, monkeypatch):
    async def scenario():
        first, _ = await result_of(workers.long(jobs.identify_slowly))
        async with aclosing(workers.long(jobs.hang)) as job:
            await anext(job)
            monkeypatch.setattr(module, "CANCEL_GRACE_SECONDS", 0)
        second, _ = await result_of(workers.long(jobs.identify_slowly))
        assert second != first

    asyncio.run(scenario())
