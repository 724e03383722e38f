"""The leader's controls. Every route here needs the room's secret."""

from random import Random
from typing import Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from pebblelab import solving
from pebblelab.classroom import export, joining, leading, playing, tally
from pebblelab.classroom.records import Screen
from pebblelab.classroom.room import Room
from pebblelab.core.budget import Budget
from pebblelab.core.match import Match
from pebblelab.core.verdict import Verdict
from pebblelab.web import computer
from pebblelab.web.rooms import access
from pebblelab.web.rooms.access import Led
from pebblelab.web.thinking import Thinking
from pebblelab.web.view import Json

GLANCE_SECONDS, REVEAL_SECONDS = 3, 8
REVEAL_MB = 64

router = APIRouter(prefix="/rooms/{code}/lead", dependencies=[Depends(access.led_room)])


class Switches(BaseModel, extra="forbid", strict=True):
    """Those that are left out stay as they are."""

    paused: bool = False
    hints: bool = False
    answers: bool = False
    locked: bool = False


class Projection(BaseModel):
    show: Screen | int
    """A screen, or a table's id."""


class StepBody(BaseModel):
    step: int


class BoardBody(BaseModel):
    settings: Json


class Child(BaseModel):
    child: str


class Challenge(BaseModel):
    child: str | None = None
    seat: str
    computer: bool = False


class Move(BaseModel):
    table: int
    ply: int = Field(ge=0)
    move: str = Field(max_length=100)


class Count(StepBody):
    choice: str
    key: str = Field(pattern=r"^[0-9a-z]{1,40}$")


class Address(BaseModel):
    address: str = Field(max_length=40)


@router.post("/switches")
async def switch(body: Switches, live: Led) -> None:
    live.do(Room.steer, **body.model_dump(exclude_unset=True))


@router.post("/projector")
async def project(body: Projection, live: Led) -> None:
    if isinstance(body.show, int):
        live.do(leading.feature, body.show)
    else:
        live.do(Room.steer, screen=body.show, featured=None)


@router.post("/address")
async def choose_address(body: Address, live: Led) -> None:
    live.address = body.address


@router.post("/step")
async def go_to(body: StepBody, live: Led) -> None:
    live.do(leading.go_to, body.step)


@router.post("/board")
async def change_board(body: BoardBody, live: Led) -> None:
    live.do(leading.change_board, body.settings)


@router.post("/start")
async def start(live: Led) -> None:
    live.do(leading.start, Random())


@router.post("/re-pair")
async def re_pair(live: Led) -> None:
    live.do(leading.re_pair, Random())


@router.post("/swap")
async def swap_sides(live: Led) -> None:
    live.do(leading.swap_sides)


@router.post("/remove")
async def remove(body: Child, live: Led) -> None:
    live.do(joining.remove, body.child)


@router.post("/challenge")
async def challenge(body: Challenge, live: Led) -> None:
    live.do(leading.challenge, body.child, body.seat, body.computer)


@router.post("/move")
async def move(body: Move, live: Led) -> None:
    live.do(playing.leader_move, body.table, body.ply, body.move)


@router.post("/calling")
async def wait_for_call(live: Led) -> None:
    if live.room.challenge:
        live.computer.wait_for_call(live.room.challenge)


@router.post("/forward")
async def fast_forward(live: Led, workers: Thinking) -> None:
    if table := live.room.challenge:
        moves = await workers.quick(computer.fast_forward, table.match, table.id)
        live.do(playing.fast_forward, table, moves)


@router.post("/end-challenge")
async def end_challenge(live: Led) -> None:
    live.do(leading.end_challenge)


@router.post("/count/{what}")
async def count(what: Literal["votes", "games"], body: Count, live: Led) -> None:
    add = tally.count_hand if what == "votes" else tally.count_paper
    live.do(add, body.key, body.step, body.choice)


@router.post("/uncount/{what}")
async def uncount(what: Literal["votes", "games"], body: Count, live: Led) -> None:
    take_off = tally.uncount_hand if what == "votes" else tally.uncount_paper
    live.do(take_off, body.step, body.choice)


def perfect_play(start: Match) -> Verdict:
    """Runs in a worker. The class waits for a kernel to compile only if nothing else will do."""
    for seconds, patient in ((GLANCE_SECONDS, False), (REVEAL_SECONDS, True)):
        budget = Budget(seconds, memory_mb=REVEAL_MB, patient=patient, exact_plies=False)
        verdict = solving.judge(start.game, start.position, budget)
        if verdict.value != "unknown":
            break
    return verdict


@router.post("/reveal")
async def reveal(live: Led, workers: Thinking) -> None:
    step = live.room.step
    live.do(leading.reveal, step.id, await workers.quick(perfect_play, step.start))


@router.post("/conceal")
async def conceal(live: Led) -> None:
    live.do(leading.conceal)


@router.post("/end")
async def end(live: Led) -> None:
    live.do(leading.end)


@router.post("/reopen")
async def reopen(live: Led) -> None:
    live.do(leading.reopen)


@router.get("/link")
async def link(live: Led) -> Json:
    return {"path": access.leader_path(live.room)}


@router.get("/results.csv")
async def results(live: Led) -> Response:
    name = f"pebblelab-{live.room.controls.opened}-{live.room.code}.csv"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(export.to_csv(live.room), 200, headers, "text/csv")


@router.post("/delete")
async def delete(live: Led, request: Request, response: Response) -> None:
    access.hub_of(request).delete(live.room)
    response.delete_cookie(access.LEADER_COOKIE.format(code=live.room.code))
