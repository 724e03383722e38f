"""The value of a position for two players, who call every line."""

from pebblelab.core.budget import Budget
from pebblelab.core.grid import Cell
from pebblelab.core.verdict import Basis, Value, Verdict
from pebblelab.games.avoid_three import theorems
from pebblelab.games.avoid_three.geometry import arena_of, safe_cells
from pebblelab.games.avoid_three.plain import PlainSearch
from pebblelab.games.avoid_three.rules import AvoidThree

MAX_SAFE_CELLS = 256

ASSUMPTION = "Every line is assumed to be called."
CROWD = (
    "With three or more players still in, who wins depends on whom the losers choose to help, "
    "so the position has no value."
)
TOO_OPEN = f"No theorem applies, and the search takes at most {MAX_SAFE_CELLS} safe cells."


def solve(position: AvoidThree, budget: Budget) -> Verdict:
    if len(position.still_in) > 2:
        return Verdict("unknown", note=CROWD)
    if calls := position.calls():
        return Verdict("win", "search", 1, calls[0], ASSUMPTION)
    board, pebbles = position.board, position.pebbles
    if theorem := theorems.applying(board, pebbles):
        return _verdict(position, theorem.value, "theorem", theorem.cell, theorem.reason)
    budget.spend()
    safe = safe_cells(board, pebbles)
    if len(safe) > MAX_SAFE_CELLS:
        return Verdict("unknown", note=TOO_OPEN)
    winner = PlainSearch(arena_of(board, pebbles, safe), budget).solve()
    if winner is None:
        return _verdict(position, "loss", "search", None)
    return _verdict(position, "win", "search", safe[winner])


def _verdict(
    position: AvoidThree, value: Value, basis: Basis, cell: Cell | None, reason: str = ""
) -> Verdict:
    cell = cell or next(iter(safe_cells(position.board, position.pebbles)), None)
    move = position.board.name(cell) if cell else position.moves()[0]
    return Verdict(value, basis, None, move, f"{reason} {ASSUMPTION}".strip())
