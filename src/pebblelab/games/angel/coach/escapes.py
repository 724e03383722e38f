"""Short escapes, counted in steps. A *door* is a free border cell next to the Angel."""

from pebblelab.core.grid import Cell
from pebblelab.games.angel.rules import DIAGONAL, STRAIGHT, Chase, ring


def around(position: Chase, cell: Cell) -> list[Cell]:
    steps = STRAIGHT + DIAGONAL if position.diagonals else STRAIGHT
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in steps]


def closed_cells(position: Chase) -> frozenset[Cell]:
    return frozenset(position.board.cells_in(position.closed))


def doors(position: Chase, cell: Cell) -> list[Cell]:
    free = set(around(position, cell)) - closed_cells(position)
    return sorted(door for door in free if ring(position.board, door) == 0)


def escape(position: Chase, cell: Cell, closed: frozenset[Cell], steps: int) -> set[Cell]:
    """The cells that she needs to get out within so many steps, if she moves first and can."""
    zones = (escape_by(position, to, closed, steps) for to in around(position, cell))
    return next(filter(None, zones), set())


def escape_by(position: Chase, to: Cell, closed: frozenset[Cell], steps: int) -> set[Cell]:
    """As `escape`, with her first step given. A shortest escape never crosses its own trail."""
    depth = ring(position.board, to)
    if to in closed or depth >= steps:
        return set()
    if depth == 0:
        return {to}
    zone = escape(position, to, closed, steps - 1)
    if not zone:
        return set()
    # Only a block in every zone found so far could stop her.
    needed, untried = zone | {to}, zone - {to}
    while untried:
        other = escape(position, to, closed | {min(untried)}, steps - 1)
        if not other:
            return set()
        needed |= other
        untried &= other
    return needed
