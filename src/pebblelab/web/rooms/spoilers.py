"""While a room keeps hints or answers back, its children get them from no route at all."""

from fastapi import HTTPException
from fastapi.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.routing import compile_path

from pebblelab.web.rooms import access
from pebblelab.web.rooms.limits import say

# What tells no value and no good move. Any other route counts as a spoiler, a new one too.
HARMLESS = (
    "/catalog",
    "/words/{topic}",
    "/activities/{key}/example",
    "/activities/{key}/choices",
    "/view",
    "/picture",
    "/print",
    "/games",
    "/games/{game_id}",
    "/games/{game_id}/file",
    "/games/{game_id}/move",
    "/games/{game_id}/undo",
    "/games/{game_id}/players",
    # A room's own routes obey its switches.
    "/rooms",
    "/rooms/{rest:path}",
)
_HARMLESS = [compile_path("/api/v1" + path)[0] for path in HARMLESS]


async def no_spoilers(connection: HTTPConnection) -> None:
    """A child who drops their cookie is a stranger, so all but the leader are refused."""
    if is_kept_in_the_dark(connection) and await spoils(connection):
        raise HTTPException(403, say("answers_off"))


def is_kept_in_the_dark(connection: HTTPConnection) -> bool:
    hub = access.hub_of(connection)
    return any(
        hub.in_session(room) and not access.leads(connection, room)
        for room in hub.rooms
        if not (room.controls.hints and room.controls.answers)
    )


async def spoils(connection: HTTPConnection) -> bool:
    path, game = connection.scope["path"], connection.path_params.get("game_id")
    if game and path.endswith("/computer"):
        # The best computer's replies could be copied to another board.
        table = await run_in_threadpool(connection.app.state.store.get, game)
        return bool(table) and "best" in table.players.values()
    return not any(harmless.match(path) for harmless in _HARMLESS)
