"""Pencil marks on graph paper."""

from typing import cast

from pebblelab.core.diagram import Diagram, Line, Spot
from pebblelab.core.match import Match
from pebblelab.games.in_a_row.rules import DIRECTIONS, InARow, run_through

ART = {
    "X": '<path d="M-27-27L27 27M27-27L-27 27" stroke="#1d5fc2" stroke-width="10"/>',
    "O": '<circle r="28" fill="none" stroke="#d1452b" stroke-width="10"/>',
}


def draw(match: Match) -> Diagram:
    position = cast(InARow, match.position)
    board = position.board
    last = board.parse(match.moves[-1]) if match.moves else None
    spots = [
        Spot(
            board.name(cell), cell, seat, f"{seat} on {board.name(cell)}", seat, newest=cell == last
        )
        for seat, marks in (("X", position.xs), ("O", position.os))
        for cell in sorted(marks)
    ]
    runs = [run_through(last, way, position.theirs) for way in DIRECTIONS] if last else []
    lines = [Line(run[0], run[-1], "win") for run in runs if len(run) >= position.k]
    return Diagram(board, (*spots,), ART, (*lines,), open_cells=not match.outcome, focus=last)
