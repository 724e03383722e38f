"""The list of games."""

import re
from collections.abc import Mapping
from typing import Any

from pebblelab.core.errors import BadInput, quoted
from pebblelab.core.game import Game
from pebblelab.core.match import Match
from pebblelab.core.notation import tidy
from pebblelab.games.angel.entry import GAME as ANGEL
from pebblelab.games.avoid_three.entry import GAME as AVOID_THREE
from pebblelab.games.fingers.entry import GAME as FINGERS
from pebblelab.games.in_a_row.entry import GAME as IN_A_ROW

GAMES = (IN_A_ROW, AVOID_THREE, ANGEL, FINGERS)


def find(name: object) -> Game:
    """
    >>> find("Tic Tac Toe").name
    'in-a-row'
    """
    wanted = re.sub(r"[\s_]+", "-", tidy(str(name)))
    for game in GAMES:
        if wanted == game.name or wanted in game.aliases:
            return game
    names = ", ".join(game.name for game in GAMES)
    raise BadInput(f"There is no game called {quoted(name)}. The games are {names}.")


def open_match(game: object, settings: object, moves: object = None) -> Match:
    """A match from untrusted values. `moves` is text or a list of moves."""
    if not isinstance(settings, Mapping):
        raise BadInput(f"settings must be names with values, not {quoted(settings)}.")
    if not isinstance(moves, str | list | tuple | None):
        raise BadInput(f'moves must be text such as "b2 a1", not {quoted(moves)}.')
    return Match(find(game), settings).after(moves or ())


def open_record(record: Mapping[str, Any]) -> Match:
    """The match that `Match.record` described."""
    return open_match(record.get("game"), record.get("settings", {}), record.get("moves"))
