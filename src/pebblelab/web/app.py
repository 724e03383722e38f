"""The application: its routers, what they share, and how failures reach a page."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from pebblelab.core.database import StorageError
from pebblelab.core.errors import BadInput, NoProof
from pebblelab.web import menu, pages, play, printing
from pebblelab.web.coach import routes as coach
from pebblelab.web.guard import Guard
from pebblelab.web.rooms import routes as rooms
from pebblelab.web.rooms.access import paced
from pebblelab.web.rooms.spoilers import no_spoilers
from pebblelab.web.store import Store
from pebblelab.web.workers import WorkerLost, Workers

API = "/api/v1"
ROUTERS = (
    menu.router,
    play.router,
    coach.answers,
    coach.extras,
    printing.router,
    rooms.router,
)
STATUSES: dict[type[Exception], int] = {
    BadInput: 400,
    NoProof: 422,
    WorkerLost: 503,
    StorageError: 507,
}


def create_app(data_dir: Path, *, lan: bool = False) -> FastAPI:
    """Raises StorageError at once if the stored games cannot be opened."""
    # FastAPI's documentation pages would load their scripts from the internet.
    app = FastAPI(title="Pebblelab", openapi_url=None, lifespan=_running)
    app.state.data_dir = data_dir
    app.state.lan = lan
    app.state.store = Store(data_dir / "games.sqlite")
    app.state.workers = Workers()
    app.state.gates = []
    for router in ROUTERS:
        app.include_router(router, prefix=API, dependencies=[Depends(paced), Depends(no_spoilers)])
    app.mount("/static", pages.static_files())
    app.include_router(pages.router)
    for failure in (*STATUSES, HTTPException, RequestValidationError):
        app.add_exception_handler(failure, _explain)
    app.add_middleware(Guard, lan=lan)
    return app


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    with closing(app.state.store), closing(app.state.workers):
        app.state.workers.start()
        yield


async def _explain(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        place = ascii(".".join(map(str, fault["loc"])))[:80]
        return JSONResponse({"error": f"The request is wrong at {place}: {fault['msg']}."}, 400)
    status = next(STATUSES[kind] for kind in type(error).__mro__ if kind in STATUSES)
    return JSONResponse({"error": str(error)}, status)
