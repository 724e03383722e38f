"""How long the coach may think."""

from pebblelab.activities import ACTIVITIES
from pebblelab.coach.players import TABLE_MB
from pebblelab.core.budget import Budget
from pebblelab.core.match import Match

# With no more first moves than this, a board is mostly solved long before any time is up.
FEW_MOVES = 25


def patience(match: Match, usual: float, brief: float) -> Budget:
    """A budget that never waits for a compile, and whose clock starts once the solver is loaded.

    A search that finds nothing uses all the time that it gets. So it is brief on the infinite
    board, and on those activities' boards where that can happen and a child is waiting.
    """
    match.game.solver()
    hurried = match.start.moves() is None or (_is_an_activity(match) and not is_small(match))
    return Budget(brief if hurried else usual, memory_mb=TABLE_MB, patient=False)


def is_small(match: Match) -> bool:
    moves = match.start.moves()
    return moves is not None and len(moves) <= FEW_MOVES


def _is_an_activity(match: Match) -> bool:
    return any(match.start == activity.new_match().start for activity in ACTIVITIES)
