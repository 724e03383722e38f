"""Who wins a game of In a Row."""

from importlib import import_module

from pebblelab.core.budget import Budget, workspace
from pebblelab.core.grid import Plane, bits
from pebblelab.core.verdict import Verdict
from pebblelab.games.in_a_row.contest import ANY_MOVE, Contest
from pebblelab.games.in_a_row.lines import gaps_of, lines_of
from pebblelab.games.in_a_row.plain import PlainSearch
from pebblelab.games.in_a_row.rules import InARow

EXACT_PLIES_UP_TO_CELLS = 20
SHORT_WIN = 4


def solve(position: InARow, budget: Budget) -> Verdict:
    board = position.board
    if isinstance(board, Plane):
        verdict: Verdict = import_module(".endless.solver", __package__).solve(position, budget)
        return verdict
    budget.spend()
    own, other = board.mask(position.mine), board.mask(position.theirs)
    lines = lines_of(board, position.k)
    attack = Contest(gaps_of(lines, own, other), gaps_of(lines, other, own), True)
    defence = attack._replace(attacking=False)
    search = workspace(("in-a-row", budget.memory_mb), lambda: PlainSearch(budget))
    search.budget = budget

    def name(cell: int) -> str:
        return board.name(board.cell_at(next(bits(~(own | other))) if cell == ANY_MOVE else cell))

    delay = ANY_MOVE
    for depth in range(1, board.area + 1):
        if (cell := search.answer(attack.within(depth))) is not None:
            return Verdict("win", "search", 2 * depth - 1, name(cell))
        if (cell := search.answer(defence.within(depth))) is None:
            return Verdict("loss", "search", 2 * depth, name(delay))
        delay = cell
        if depth == SHORT_WIN:
            win = search.answer(attack)
            if win is None and (hold := search.answer(defence)) is not None:
                return Verdict("draw", "search", None, name(hold))
            if not budget.exact_plies or board.area > EXACT_PLIES_UP_TO_CELLS:
                if win is None:
                    return Verdict("loss", "search", None, name(delay))
                return Verdict("win", "search", None, name(win))
    return Verdict("draw", "search", None, name(delay))
