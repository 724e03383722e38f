"""The Angel's side of a proof: ways out that no single block can close."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, reduce
from operator import and_, or_

from pebblelab.core.grid import Board, bits
from pebblelab.games.angel.rules import border, spread


@dataclass(frozen=True, slots=True, eq=False)
class Route:
    """Having stepped to `cell` she escapes, if the whole `zone` was open when she did."""

    cell: int
    zone: int
    steps: int
    """The most that she still needs."""
    options: tuple["Route", ...] = ()
    """Where she goes next. No cell lies in the zones of them all."""


def fork(cell: int, options: Iterable[Route]) -> Route:
    """The route with enough of these options that no block closes them all."""
    kept = list(options)
    for option in sorted(kept, key=lambda option: -option.zone.bit_count()):
        others = [other for other in kept if other is not option]
        if not shared_zone(others):
            kept = others
    zone = reduce(or_, (option.zone for option in kept), 1 << cell)
    return Route(cell, zone, 1 + max(option.steps for option in kept), tuple(kept))


def shared_zone(routes: Iterable[Route]) -> int:
    """The cells on which one block closes every route."""
    return reduce(and_, (route.zone for route in routes), -1)


@cache
def neighbours(board: Board, diagonals: bool, cell: int) -> tuple[int, ...]:
    """The steps from an inner cell, nearest to the border first, and then to a corner."""
    steps = bits(spread(board, 1 << cell, diagonals) ^ 1 << cell)
    return tuple(sorted(steps, key=lambda step: margins(board, step)))


def margins(board: Board, cell: int) -> list[int]:
    """A cell's distance from the nearest edge, and from the nearer of the two that meet it."""
    x, y = board.cell_at(cell)
    return sorted((min(x, board.cols - 1 - x), min(y, board.rows - 1 - y)))


class Routes:
    """The routes known on one board, by cell."""

    def __init__(self, board: Board, diagonals: bool) -> None:
        self.board, self.diagonals = board, diagonals
        self.at: defaultdict[int, list[Route]] = defaultdict(list)
        self.count = 0
        for cell in bits(border(board)):
            self.add(Route(cell, 1 << cell, 0))

    def add(self, route: Route) -> Route:
        self.at[route.cell].append(route)
        self.count += 1
        return route

    def find(self, cell: int, closed: int) -> Route | None:
        for route in self.at[cell]:
            if not route.zone & closed:
                return route
        return None

    def onwards(self, cell: int, closed: int) -> list[Route]:
        """Every open route that begins with a step from `cell`."""
        steps = neighbours(self.board, self.diagonals, cell)
        return [route for step in steps for route in self.at[step] if not route.zone & closed]
