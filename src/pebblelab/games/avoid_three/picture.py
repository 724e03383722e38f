"""Pebbles on graph paper."""

from typing import cast

from pebblelab.core.diagram import Diagram, Spot
from pebblelab.core.match import Match
from pebblelab.games.avoid_three.rules import AvoidThree

ART = {"pebble": '<circle r="30" fill="#667"/>'}


def draw(match: Match) -> Diagram:
    position = cast(AvoidThree, match.position)
    name = position.board.name
    spots = [
        Spot(name(c), c, "pebble", f"Pebble on {name(c)}", "o") for c in sorted(position.pebbles)
    ]
    return Diagram(position.board, (*spots,), ART, open_cells=not match.outcome)
