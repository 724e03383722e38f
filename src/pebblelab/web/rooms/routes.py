"""Opening a room, finding one, and the router that holds all the rooms' routes."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from pydantic import BaseModel, Field

from pebblelab.classroom import leading
from pebblelab.core.database import StorageError
from pebblelab.web.rooms import access, coaching, leader, sockets, views
from pebblelab.web.rooms.access import Found
from pebblelab.web.rooms.hub import Hub
from pebblelab.web.rooms.limits import say
from pebblelab.web.view import Json

LINKS_PRINTED = 3


@asynccontextmanager
async def running(app: FastAPI) -> AsyncIterator[None]:
    app.state.hub = Hub(app)
    app.state.gates.append(access.metered)
    async with app.state.hub.running():
        yield


router = APIRouter(lifespan=running)
for part in (leader, coaching, sockets):
    router.include_router(part.router)


def greeting(app: FastAPI, address: str) -> Iterator[str]:
    """What the terminal says of rooms. Its links let a leader in whose cookie is lost."""
    hub: Hub = app.state.hub
    try:
        hub.open_store()
    except StorageError as error:
        yield f"Rooms are not available. {error}"
    if app.state.lan:
        yield f"Lead a room at {address}room"
    rooms = [room for room in hub.rooms if app.state.lan or hub.in_session(room)]
    for room in rooms[:LINKS_PRINTED]:
        yield f"The leader's link for room {room.code}: {address}{access.leader_path(room)[1:]}"


class Planned(BaseModel):
    activity: str
    settings: Json = {}


class NewRoom(BaseModel):
    title: str = ""
    plan: list[Planned] = Field(max_length=leading.MAX_STEPS)


class Key(BaseModel):
    secret: str


@router.get("/rooms")
async def own_rooms(request: Request) -> Json:
    hub = access.hub_of(request)
    hub.open_store()
    rooms = [views.summary(room) for room in hub.rooms if access.leads(request, room)]
    return {"rooms": rooms, "laptop": access.is_laptop(request), "lan": request.app.state.lan}


@router.post("/rooms")
async def open_room(body: NewRoom, request: Request, response: Response) -> Json:
    """Only on the laptop, because whoever leads a room can reveal its answers."""
    if not access.is_laptop(request):
        raise HTTPException(403, say("laptop_only"))
    hub, client = access.hub_of(request), access.client_of(request)
    hub.limits.rooms.require(client)
    plan = [(each.activity, each.settings) for each in body.plan]
    room = leading.open_room(hub.open_store(), body.title, plan)
    hub.limits.rooms.spend(client)
    access.make_leader(response, room)
    return views.summary(room)


@router.post("/rooms/{code}/knock")
async def knock(live: Found, request: Request, response: Response) -> Json:
    access.greet(request, response)
    return {"title": live.room.controls.title}


@router.post("/rooms/{code}/key")
async def use_key(body: Key, live: Found, response: Response) -> None:
    if not access.is_secret(live.room, body.secret):
        raise HTTPException(403, say("leader_only"))
    access.make_leader(response, live.room)
