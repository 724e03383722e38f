"""The lines of a bounded board, as masks. Checkers rely on this module, so it stays small."""

from collections.abc import Iterable

from pebblelab.core.grid import Board
from pebblelab.games.in_a_row.rules import DIRECTIONS

Gaps = frozenset[int]
"""For each line that a player can still complete, the mask of its empty cells."""


def lines_of(board: Board, k: int) -> set[int]:
    """Every k cells in a row.

    >>> sorted(f"{line:04b}" for line in lines_of(Board(1, 4), 3))
    ['0111', '1110']
    """
    lines = set()
    for dx, dy in DIRECTIONS:
        step = dy * board.cols + dx
        shape = sum({1 << abs(step) * i for i in range(k)})
        for x, y in board.cells():
            if (last := (x + dx * (k - 1), y + dy * (k - 1))) in board:
                lines.add(shape << min(board.index((x, y)), board.index(last)))
    return lines


def gaps_of(lines: Iterable[int], own: int, other: int) -> Gaps:
    return frozenset(line & ~own for line in lines if not line & other)


def union(masks: Iterable[int]) -> int:
    cells = 0
    for mask in masks:
        cells |= mask
    return cells
