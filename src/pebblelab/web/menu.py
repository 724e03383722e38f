"""What the pages may look up: words, activities, settings, and the picture of any position."""

import re
from functools import cache

from fastapi import APIRouter, HTTPException
from fastapi.responses import JSONResponse
from pydantic import Field

from pebblelab import activities, catalog
from pebblelab.core.errors import BadInput
from pebblelab.core.game import LEVELS, Game
from pebblelab.core.grid import MAX_SIDE
from pebblelab.core.settings import Choice, Number, Setting, Size, Switch
from pebblelab.core.words import Words
from pebblelab.web.view import Json, MatchBody, diagram_view, match_view

router = APIRouter()


class ViewBody(MatchBody):
    picks: list[str] = Field([], max_length=10)
    """Spots to lay the game's measuring tool on."""


@router.get("/words/{topic}")
def words(topic: str) -> Json:
    try:
        return Words(__package__, re.sub(r"\W", "", topic)).table
    except OSError:
        raise HTTPException(404, "There are no such words.") from None


@router.get("/catalog")
@cache
def everything() -> Json:
    return {
        "activities": [_activity(activity) for activity in activities.ACTIVITIES],
        "games": {game.name: _game(game) for game in catalog.GAMES},
        "levels": LEVELS,
    }


@router.get("/activities/{key}/example")
def example(key: str) -> list[Json]:
    """The example game, a view for each ply."""
    activity = activities.find(key)
    match = activity.new_match().after(activity.example)
    return [match_view(match.at_ply(ply)) for ply in range(len(match.moves) + 1)]


@router.post("/view")
def view(body: ViewBody) -> JSONResponse:
    match = body.open()
    if not body.picks:
        return JSONResponse(match_view(match))
    if not match.game.measure:
        raise BadInput("This game has nothing to measure.")
    measured = diagram_view(match.game.measure(match, body.picks))
    return JSONResponse(match_view(match) | {"diagram": measured})


def _activity(activity: activities.Activity) -> Json:
    match = activity.new_match()
    example = match.after(activity.example)
    return {
        "key": activity.key,
        "title": activity.title,
        "question": activity.question,
        "rules": activity.rules,
        "game": activity.game,
        "settings": match.settings,
        "seats": match.seats,
        "picture": diagram_view(example.at_ply(len(example.moves) // 2 + 1).diagram()),
    }


def _game(game: Game) -> Json:
    settings = [_setting(game, setting) for setting in game.settings]
    return {"name": game.name, "title": game.say("title"), "settings": settings}


def _setting(game: Game, setting: Setting) -> Json:
    """A declaration as a form needs it. A kind that the form doesn't know is typed as text."""
    phrases = game.say.table["settings"][setting.name]
    values: tuple[object, ...] = ()
    if isinstance(setting, Size):
        values = setting.menu
    elif isinstance(setting, Choice):
        values = setting.options
    elif isinstance(setting, Switch):
        values = (True, False)
    options = [
        {
            "value": value,
            "label": phrases.get(str(value).lower(), value),
            "implies": game.implied({setting.name: value}),
        }
        for value in values
    ]
    kinds = {Size: "size", Number: "number", Choice: "choice", Switch: "choice"}
    kind = kinds.get(type(setting), "text")
    described = {"kind": kind, "label": phrases["label"], "options": options}
    return {"most": MAX_SIDE} | vars(setting) | described
