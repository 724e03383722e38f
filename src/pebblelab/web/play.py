"""Stored games: starting one, moving, undoing, and taking it home as a file."""

import secrets
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from pebblelab.core.errors import BadInput, IllegalMove, quoted
from pebblelab.core.game import LEVELS
from pebblelab.core.match import Match
from pebblelab.core.settings import Choice
from pebblelab.core.words import Words
from pebblelab.web import computer, game_file
from pebblelab.web.guard import is_loopback
from pebblelab.web.store import PERSON, Store, Table
from pebblelab.web.thinking import Thinking
from pebblelab.web.view import Json, MatchBody, match_view

OWNER_COOKIE = "pebblelab-device"
A_YEAR = 365 * 24 * 3600
MAX_EXTRA_BYTES = 2000
SHELF_SIZE = 6

router = APIRouter(prefix="/games")
say = Words(__package__, "play")


class NewGame(MatchBody):
    players: dict[str, str] = Field(default_factory=dict)
    """By seat, or under "others" for every seat that is not named."""
    extra: Json = Field(default_factory=dict)
    after: str | None = Field(None, max_length=40)
    """The game whose score goes on."""


class Change(BaseModel):
    revision: int


class Move(Change):
    move: str


class Seating(Change):
    players: dict[str, str]


async def _store(request: Request) -> Store:
    store: Store = request.app.state.store
    return store


Games = Annotated[Store, Depends(_store)]


def _table(game_id: str, store: Games) -> Table:
    if table := store.get(game_id):
        return table
    raise HTTPException(404, say("refused.no_such_game"))


StoredTable = Annotated[Table, Depends(_table)]


async def _owner(request: Request) -> str:
    """The laptop's browsers share their games. Any other device finds only its own."""
    if not request.app.state.lan or (request.client and is_loopback(request.client.host)):
        return ""
    cookie = request.cookies.get(OWNER_COOKIE, "")
    return cookie if cookie.isalnum() and len(cookie) == 32 else secrets.token_hex(16)


Owner = Annotated[str, Depends(_owner)]


async def _body(request: Request) -> bytes:
    return await request.body()


@router.post("")
def start(body: NewGame, store: Games, owner: Owner) -> Response:
    match = body.open()
    _require_storable(body.extra)
    before = store.get(body.after) if body.after else None
    same_game = before and before.match.start == match.start
    earlier = before.score if before and same_game else {}
    return _added(Table(match, _seated(match, body.players), earlier, body.extra), store, owner)


@router.post("/file")
def upload(data: Annotated[bytes, Depends(_body)], store: Games, owner: Owner) -> Response:
    match, players = game_file.read(data)
    return _added(Table(match, _seated(match, players)), store, owner)


@router.get("")
def unfinished(
    store: Games, owner: Owner, skip: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> Response:
    tables = store.unfinished(owner, skip, SHELF_SIZE + 1)
    shown = [table_view(table) for table in tables[:SHELF_SIZE]]
    return JSONResponse({"games": shown, "more": len(tables) > SHELF_SIZE})


@router.get("/{game_id}")
def show(table: StoredTable) -> Response:
    return JSONResponse(table_view(table))


@router.delete("/{game_id}")
def forget(table: StoredTable, store: Games) -> Json:
    store.delete(table.id)
    return {}


@router.get("/{game_id}/file")
def download(table: StoredTable) -> Response:
    name = f"{table.match.game.name}.pebblelab.json"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(game_file.write(table.match, table.players), 200, headers, "application/json")


@router.post("/{game_id}/move")
def move(body: Move, table: StoredTable, store: Games) -> Response:
    _require_current(table, body)
    match = table.match.copy()
    match.play(body.move)
    seats = table.match.position.who_may_play(match.moves[-1])
    if all(table.players[seat] != PERSON for seat in seats):
        raise IllegalMove(say("refused.computers_turn"))
    return _saved(replace(table, match=match), store)


@router.post("/{game_id}/computer")
async def let_computer_move(
    body: Change, table: StoredTable, store: Games, workers: Thinking
) -> Response:
    """Nothing changes if no computer seat has anything to do."""
    _require_current(table, body)
    pick = await workers.quick(computer.next_move, table.match, table.players, table.seed)
    if pick is None:
        return await run_in_threadpool(show, table)
    moved = replace(table, match=table.match.after([pick.move]))
    if table.players[table.match.position.mover] == "best":
        moved = replace(moved, guessing=table.guessing or not pick.proven)
    return await run_in_threadpool(_saved, moved, store)


@router.get("/{game_id}/foregone")
async def foregone(table: StoredTable, workers: Thinking) -> Json:
    return {"foregone": await workers.quick(computer.is_foregone, table.match)}


@router.post("/{game_id}/forward")
async def forward(body: Change, table: StoredTable, store: Games, workers: Thinking) -> Response:
    """A few moves of a foregone ending, for every seat."""
    _require_current(table, body)
    moves = await workers.quick(computer.fast_forward, table.match, table.seed)
    return await run_in_threadpool(_saved, replace(table, match=table.match.after(moves)), store)


@router.post("/{game_id}/undo")
def undo(body: Change, table: StoredTable, store: Games) -> Response:
    """Back to the last time that a person was on move."""
    _require_current(table, body)
    match = table.match.copy()
    match.undo()
    people = [seat for seat, player in table.players.items() if player == PERSON]
    while people and match.moves and match.turn not in people:
        match.undo()
    return _saved(replace(table, match=match), store)


@router.post("/{game_id}/players")
def reseat(body: Seating, table: StoredTable, store: Games) -> Response:
    _require_current(table, body)
    return _saved(replace(table, players=_seated(table.match, body.players)), store)


def table_view(table: Table) -> Json:
    shown = ("id", "revision", "players", "score", "extra", "guessing")
    fields = {name: getattr(table, name) for name in shown}
    return match_view(table.match) | fields | {"late": computer.is_late(table.match)}


def _seated(match: Match, wanted: object) -> dict[str, str]:
    if not isinstance(wanted, dict):
        raise BadInput(f"players must say who has each seat, not {quoted(wanted)}.")
    player = Choice("A player", PERSON, (PERSON, *LEVELS))
    others = wanted.get("others", PERSON)
    return {seat: player.read(wanted.get(seat, others)) for seat in match.seats}


def _require_storable(extra: Json) -> None:
    with suppress(ValueError, RecursionError):
        if len(JSONResponse(extra).body) <= MAX_EXTRA_BYTES:
            return
    raise BadInput(f"A game's notes must be plain JSON of at most {MAX_EXTRA_BYTES:,} bytes.")


def _require_current(table: Table, change: Change) -> None:
    if change.revision != table.revision:
        raise HTTPException(409, say("refused.stale"))


def _added(table: Table, store: Store, owner: str) -> Response:
    response = JSONResponse(table_view(store.add(table, owner)))
    if owner:
        response.set_cookie(OWNER_COOKIE, owner, A_YEAR, httponly=True)
    return response


def _saved(table: Table, store: Store) -> Response:
    if saved := store.update(table):
        return JSONResponse(table_view(saved))
    raise HTTPException(409, say("refused.stale"))
