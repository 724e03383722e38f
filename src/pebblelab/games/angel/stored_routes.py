"""The Angel's shipped proofs, used on any board that they cover."""

from collections import defaultdict
from functools import cache

from pebblelab.core.grid import Board
from pebblelab.games.angel.checker import Box, mirror, symmetries
from pebblelab.games.angel.findings import Escape
from pebblelab.games.angel.routes import Route, image, join
from pebblelab.games.angel.rules import Chase
from pebblelab.games.angel.sheet import read, sheet_for
from pebblelab.games.angel.stored import STORED, Stored

# Only the two quarter turns do not undo themselves.
INVERSE = (0, 1, 2, 3, 4, 6, 5, 7)


@cache
def covering(board: Board, diagonals: bool) -> tuple[Stored, Box] | None:
    """A proof whose box covers the board, middle on middle."""
    for stored in STORED:
        rows, cols = stored.board.rows, stored.board.cols
        for turned in (False, True):
            high, wide = (board.cols, board.rows) if turned else (board.rows, board.cols)
            box = Box(rows, cols, wide // 2 - cols // 2, high // 2 - rows // 2, turned)
            suits = stored.winner == "angel" and stored.diagonals == diagonals
            if suits and max(box.margins(board)) <= 0:
                return stored, box
    return None


def stored_escape(position: Chase) -> Escape | None:
    """The shortest stored routes that are open. Taking one, she has a shorter one next time."""
    covered = covering(position.board, position.diagonals)
    if not covered:
        return None
    stored, box = covered
    shelves = _load(stored)
    sheet, here, closed = read(box.view(position))
    her_move = position.mover == "angel"
    found = []
    for symmetry in symmetries(sheet.board):
        shut = mirror(sheet.board, closed | her_move << here, symmetry)
        cell = sheet.mirrored(here, symmetry)
        for first in sheet.steps[cell] if her_move else [cell]:
            route = next((route for route in shelves.get(first, ()) if not route.zone & shut), None)
            if route:
                found.append((route, INVERSE[symmetry]))
    fewest = min((route.steps for route, _ in found), default=None)
    routes = [image(sheet, route, symmetry) for route, symmetry in found if route.steps == fewest]
    return Escape("proof", box, routes) if routes else None


@cache
def _load(stored: Stored) -> dict[int, list[Route]]:
    """The routes by their first cell, shortest first."""
    sheet = sheet_for(stored.board, stored.diagonals)
    listed: list[Route] = []

    @cache
    def listed_image(index: int, symmetry: int) -> Route:
        return image(sheet, listed[index], symmetry)

    for last, (cell, *options) in enumerate(stored.read()["routes"], -1):
        listed.append(join(cell, [listed_image(last - o // 8, o % 8) for o in options]))
    shelves = defaultdict(list)
    for route in sorted(listed, key=lambda route: route.steps):
        shelves[route.cell].append(route)
    return dict(shelves)
