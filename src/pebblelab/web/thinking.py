"""How a route asks the workers to think."""

import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import ExitStack, aclosing
from typing import Annotated

from fastapi import Depends, Request
from fastapi.responses import StreamingResponse

from pebblelab.core.errors import BadInput, NoProof
from pebblelab.web.workers import Event, WorkerLost, Workers


async def _admitted(request: Request) -> AsyncIterator[Workers]:
    """Each of `app.state.gates` makes a context manager of a request, to refuse or to meter it."""
    with ExitStack() as stack:
        for gate in request.app.state.gates:
            stack.enter_context(gate(request))
        yield request.app.state.workers


Thinking = Annotated[Workers, Depends(_admitted)]


def streamed(job: AsyncGenerator[Event]) -> StreamingResponse:
    """A long job as JSON Lines, for `api.job`. A page that hangs up cancels it."""

    async def lines() -> AsyncIterator[str]:
        try:
            async with aclosing(job):
                async for kind, value in job:
                    yield json.dumps({kind: value}) + "\n"
        except (BadInput, NoProof, WorkerLost) as error:
            yield json.dumps({"error": str(error)}) + "\n"

    return StreamingResponse(lines(), media_type="application/jsonl")
