"""PDFs for the print page. Whatever gives an answer away has a route of its own."""

from contextlib import aclosing
from dataclasses import replace

from fastapi import APIRouter, Response
from pydantic import BaseModel

from pebblelab.core.errors import BadInput
from pebblelab.printing.order import PAPERS, Order, read_order
from pebblelab.web.thinking import Thinking
from pebblelab.web.view import Json
from pebblelab.web.workers import Workers

router = APIRouter()


class PrintBody(BaseModel):
    document: str
    game: str | None = None
    settings: Json = {}
    paper: str = PAPERS[0]
    title: str = ""
    seed: int | str | None = None
    count: int | str | None = None

    def order(self) -> Order:
        return read_order(**vars(self))


@router.post("/print")
async def for_children(body: PrintBody, workers: Thinking) -> Response:
    """Handouts, blank boards, and puzzles without their key."""
    order = replace(body.order(), key=False)
    if order.document in ("guide", "answers"):
        raise BadInput("That document gives answers away, so it comes from /print/answers.")
    return await _printed(order, workers)


@router.post("/print/answers")
async def for_leaders(body: PrintBody, workers: Thinking) -> Response:
    """Any document, with all its answers."""
    return await _printed(body.order(), workers)


async def _printed(order: Order, workers: Workers) -> Response:
    """Documents that need a solver can take long, and must not hold up anybody's move."""
    if order.document in ("pack", "boards"):
        pdf = await workers.quick(_render, order)
    else:
        async with aclosing(workers.long(_render, order)) as events:
            pdf = [value async for _, value in events][-1]
    return Response(pdf, media_type="application/pdf")


def _render(order: Order, watch: object = None) -> bytes:
    """Runs in a worker, which is the only process that loads Typst."""
    from pebblelab.printing.documents import render

    return render(order)
