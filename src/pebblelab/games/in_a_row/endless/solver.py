"""Who wins on the infinite board."""

from pebblelab.core.budget import Budget
from pebblelab.core.verdict import UNKNOWN, Verdict
from pebblelab.games.in_a_row.rules import InARow
from pebblelab.games.in_a_row.threats import Side


def solve(position: InARow, budget: Budget) -> Verdict:
    budget.spend()
    me, name = Side.to_move(position), position.board.name
    if wins := me.wins():
        return Verdict("win", "search", 1, name(min(wins)))
    blocks = me.other.wins()
    if len(blocks) > 1:
        return Verdict("loss", "search", 2, name(min(blocks)))
    if forks := me.forks() & (blocks or me.forks()):
        return Verdict("win", "search", 3, name(min(forks)))
    return UNKNOWN
