"""A quick search for the Angel's escape, which tries only the steps that press on.

Its routes are proofs. Its failures are not, since she might have escaped by a detour.
"""

from collections import defaultdict

from pebblelab.core.budget import Budget
from pebblelab.core.grid import bits
from pebblelab.games.angel.routes import Route, Routes, fork, margins, neighbours
from pebblelab.games.angel.rules import spread

# Keeps the recursion within Python's limit.
LONGEST_DASH = 150
NODES_PER_REPORT = 16


class Dash:
    """A failure is the mask of the closed cells that caused it."""

    def __init__(self, routes: Routes, sideways: int) -> None:
        """She may step sideways up to ring `sideways`."""
        self.routes, self.sideways = routes, sideways
        self.failures: defaultdict[int, list[int]] = defaultdict(list)
        self.count = 0
        self._steps: dict[int, tuple[list[int], int]] = {}

    def stand(self, cell: int, closed: int, budget: Budget, depth: int = 0) -> Route | int:
        """The Devil is to move. Only a block that closes every route so far needs an answer."""
        for cause in self.failures[cell]:
            lacking = cause & ~closed
            if not lacking & lacking - 1:
                return cause & closed
        options: list[Route] = []
        block, threats = 0, -1
        while threats:
            found = self.step(cell, closed | block, budget, depth)
            if isinstance(found, int):
                self.failures[cell].append(found)
                self.count += 1
                return found & ~block
            options.append(found)
            threats &= found.zone
            block = threats and self._likeliest(threats, cell)
        return self.routes.add(fork(cell, options))

    def step(self, cell: int, closed: int, budget: Budget, depth: int = 0) -> Route | int:
        """The Angel is to move."""
        budget.spend(1)
        steps, around = self._steps.get(cell) or self._plan(cell)
        for step in steps:
            if route := self.routes.find(step, closed | 1 << cell):
                return route
        if depth > LONGEST_DASH:
            return closed
        cause = 0
        for step in steps:
            if closed >> step & 1:
                cause |= 1 << step
                continue
            # A shortest escape never visits a cell that she could have stepped to earlier.
            found = self.stand(step, (closed | around) ^ 1 << step, budget, depth + 1)
            if isinstance(found, Route):
                return found
            cause |= found & ~around
        return cause

    def _plan(self, cell: int) -> tuple[list[int], int]:
        board, diagonals = self.routes.board, self.routes.diagonals
        ring = margins(board, cell)[0]
        deepest = ring + 1 if ring == 1 < self.sideways else ring - (ring > self.sideways)
        steps = [s for s in neighbours(board, diagonals, cell) if margins(board, s)[0] <= deepest]
        self._steps[cell] = steps, spread(board, 1 << cell, diagonals)
        return self._steps[cell]

    def _likeliest(self, threats: int, cell: int) -> int:
        board = self.routes.board
        x, y = board.cell_at(cell)

        def promise(block: int) -> tuple[int, int]:
            u, v = board.cell_at(block)
            return margins(board, block)[0], abs(u - x) + abs(v - y)

        return 1 << min(bits(threats), key=promise)
