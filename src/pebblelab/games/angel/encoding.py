"""Angels and Devils as numbers."""

from pebblelab.core.settings import Settings
from pebblelab.games.angel.rules import Chase

REQUIRED: Settings = {}


def actions(start: Chase) -> list[str]:
    return start.board.names()


def planes(position: Chase) -> list[list[list[bool]]]:
    board = position.board
    marked = (set(board.cells_in(mask)) for mask in (position.blocks, position.trail))
    return [board.plane({position.angel}), *map(board.plane, marked)]
