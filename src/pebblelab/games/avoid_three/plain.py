"""The exact search in plain Python, for small positions and for when no kernel is compiled."""

from pebblelab.core.budget import Budget
from pebblelab.core.grid import bits
from pebblelab.games.avoid_three.geometry import Arena

TABLE_FROM_CELLS = 8
BYTES_AN_ENTRY = 150
NODES_A_REPORT = 64

Bans = dict[int, int]
"""For each safe cell, the cells that are lost by playing it."""


class PlainSearch:
    def __init__(self, arena: Arena, budget: Budget) -> None:
        self.arena, self.budget = arena, budget
        self.capacity = budget.memory_mb * 2**20 // BYTES_AN_ENTRY
        self.table: dict[int, int | None] = {}
        self.unreported = 0

    def solve(self) -> int | None:
        """A winning cell, or None if the mover loses."""
        try:
            return self.winner(0, self.arena.everything, dict(enumerate(self.arena.bans)))
        finally:
            self.budget.meter.nodes += self.unreported

    def winner(self, played: int, safe: int, bans: Bans) -> int | None:
        self.count_node()
        options = sorted([((safe & ~ban).bit_count(), cell) for cell, ban in bans.items()])
        for replies, cell in options:
            if replies == 0:
                return cell
            if replies > 1 and self.wins_with(cell, played | 1 << cell, safe & ~bans[cell], bans):
                return cell
        return None

    def wins_with(self, cell: int, played: int, left: int, bans: Bans) -> bool:
        if played in self.table:
            return self.table[played] is None
        lines = self.arena.lines[cell]
        reply = self.winner(played, left, {c: bans[c] | lines[c] for c in bits(left)})
        if left.bit_count() >= TABLE_FROM_CELLS:
            if len(self.table) >= self.capacity:
                self.table.clear()
            self.table[played] = reply
        return reply is None

    def count_node(self) -> None:
        self.unreported += 1
        if self.unreported == NODES_A_REPORT:
            self.unreported = 0
            self.budget.spend(NODES_A_REPORT)
