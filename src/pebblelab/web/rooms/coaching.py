"""Hints and looks back, for a child's own game, while the leader has hints switched on."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request
from pydantic import BaseModel

from pebblelab.classroom import room as rooms
from pebblelab.classroom.records import Table
from pebblelab.core.errors import BadInput
from pebblelab.web.coach import teaching
from pebblelab.web.rooms import access
from pebblelab.web.thinking import Thinking
from pebblelab.web.view import Json

router = APIRouter(prefix="/rooms/{code}")


class HintBody(BaseModel):
    step: int = 1


async def coached_table(live: access.Found, request: Request) -> Table:
    """The position is never taken from the request, so it can only be the child's own."""
    room = live.room
    table = room.table_of(room.member(str(access.client_of(request).device)))
    if not room.controls.hints or table is None or table is room.challenge:
        raise HTTPException(403, rooms.say("refusals.no_hints"))
    if room.is_halted(table):
        raise BadInput(rooms.say("refusals.paused"))
    return table


Coached = Annotated[Table, Depends(coached_table)]


@router.post("/hint")
async def hint(
    body: HintBody, table: Coached, live: access.Found, request: Request, workers: Thinking
) -> Json:
    if table.mover is None or table.mover.device != access.client_of(request).device:
        raise BadInput(rooms.say("refusals.not_your_turn"))
    # The outlook says who is winning, which is the leader's to reveal.
    withheld = {} if live.room.step.revealed else {"outlook": ""}
    return await workers.quick(teaching.hint, table.match, body.step) | withheld


@router.post("/review")
async def review(table: Coached, workers: Thinking) -> Json:
    """The mistakes and their reasons, without the positions' values."""
    if not table.match.outcome:
        raise BadInput(rooms.say("refusals.not_over"))
    found = await workers.quick(teaching.review, table.match)
    mistakes = [{"ply": each["ply"], "why": each["why"]} for each in found["mistakes"]]
    return {"mistakes": mistakes, "turning_ply": found["turning_ply"], "summary": found["summary"]}
