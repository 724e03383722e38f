"""Short tactics on sets of cells, for any board.

A *window* is k cells in a row. It is *open* to a side while it holds no mark of the other side,
and its *gaps* are its empty cells.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from pebblelab.core.grid import Board, Cell, Plane
from pebblelab.games.in_a_row.rules import DIRECTIONS, InARow

Window = tuple[Cell, ...]


@dataclass(frozen=True)
class Side:
    """The board as one side sees it, whoever is to move.

    >>> side = Side(Board(1, 5), 3, mine=frozenset({(1, 0)}), theirs=frozenset())
    >>> side.forks()
    {(2, 0)}
    >>> sorted(side.after((2, 0)).wins())
    [(0, 0), (3, 0)]
    """

    board: Board | Plane
    k: int
    mine: frozenset[Cell]
    theirs: frozenset[Cell]

    @classmethod
    def to_move(cls, position: InARow) -> Self:
        return cls(position.board, position.k, position.mine, position.theirs)

    @property
    def other(self) -> "Side":
        return Side(self.board, self.k, self.theirs, self.mine)

    def after(self, cell: Cell) -> "Side":
        """The same side, with one more mark."""
        return Side(self.board, self.k, self.mine | {cell}, self.theirs)

    def gaps(self, window: Window) -> list[Cell]:
        return [cell for cell in window if cell not in self.mine]

    def windows(self, gaps: int) -> Iterator[Window]:
        """The open windows that hold a mark and have exactly so many gaps."""
        for x, y in self.mine:
            for dx, dy in DIRECTIONS:
                # Each window is found once, from its first mark.
                for lead in range(min(gaps + 1, self.k)):
                    start = x - lead * dx, y - lead * dy
                    if lead and start in self.mine:
                        break
                    if window := self._window(start, (dx, dy), gaps):
                        yield window

    def wins(self) -> set[Cell]:
        """The cells that win at once. With k=1 any cell does, and none is listed."""
        return {self.gaps(window)[0] for window in self.windows(gaps=1)}

    def threats(self) -> dict[Cell, set[Cell]]:
        """The cells that make a threat, each with the cells that would then win."""
        made = defaultdict(set)
        for window in self.windows(gaps=2):
            first, second = self.gaps(window)
            made[first].add(second)
            made[second].add(first)
        return dict(made)

    def forks(self) -> set[Cell]:
        """The cells that make two threats, of which only one can be blocked."""
        return {cell for cell, wins in self.threats().items() if len(wins) > 1}

    def _window(self, start: Cell, way: Cell, gaps: int) -> Window:
        """The window from `start`, or nothing unless it is open and has so many gaps."""
        cells = []
        for step in range(self.k):
            cell = start[0] + step * way[0], start[1] + step * way[1]
            gaps -= cell not in self.mine
            if gaps < 0 or cell in self.theirs:
                return ()
            cells.append(cell)
        return tuple(cells) if gaps == 0 and start in self.board and cell in self.board else ()
