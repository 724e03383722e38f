"""The Angel and the Devil's blocks on graph paper."""

from typing import cast

from pebblelab.core.diagram import Diagram, Spot
from pebblelab.core.match import Match
from pebblelab.games.angel.rules import Chase

ART = {"angel": '<circle r="30" fill="#fc3"/>', "block": '<circle r="30" fill="#a22"/>'}


def draw(match: Match) -> Diagram:
    position = cast(Chase, match.position)
    name = position.board.name
    spots = [
        Spot(name(c), c, "block", name(c), "O") for c in position.board.cells_in(position.closed)
    ]
    spots.append(Spot(name(position.angel), position.angel, "angel", "Angel", "X"))
    return Diagram(position.board, (*spots,), ART, open_cells=not match.outcome)
