"""How long the coach may think."""

from pebblelab.coach.players import TABLE_MB
from pebblelab.core.budget import Budget
from pebblelab.core.match import Match


def patience(match: Match, usual: float, endless: float) -> Budget:
    """A budget that never waits for a compile, and whose clock starts once the solver is loaded.

    A bounded board is mostly solved long before its time is up. With infinitely many moves, a
    search that finds nothing uses all the time that it gets, so it gets less.
    """
    match.game.solver()
    seconds = endless if match.start.moves() is None else usual
    return Budget(seconds, memory_mb=TABLE_MB, patient=False)
