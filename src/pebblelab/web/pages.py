"""Each folder in static/ that has a page.js is a page, served in the one shell."""

import mimetypes
import re
from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from pebblelab.core.words import LANGUAGE

STATIC = Path(__file__).parent / "static"

router = APIRouter()


def static_files() -> StaticFiles:
    # The Windows registry can call scripts plain text, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    return StaticFiles(directory=STATIC)


def names() -> list[str]:
    return sorted(script.parent.name for script in STATIC.glob("*/page.js"))


def shell(name: str, status: int = 200) -> HTMLResponse:
    html = (STATIC / "shell.html").read_text(encoding="utf-8")
    blanks = {"page": name, "language": LANGUAGE}
    return HTMLResponse(re.sub(r"\$(\w+)", lambda blank: blanks[blank[1]], html), status)


@router.get("/")
async def home() -> HTMLResponse:
    return shell("home")


@router.get("/{name}")
async def page(name: str) -> HTMLResponse:
    return shell(name) if name in names() else shell("home", 404)
