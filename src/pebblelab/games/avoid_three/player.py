"""The computer's moves and calls."""

from random import Random
from typing import cast

from pebblelab.core.budget import Budget, OutOfTime
from pebblelab.core.game import Level
from pebblelab.core.match import Match
from pebblelab.core.verdict import Pick
from pebblelab.games.avoid_three import solver
from pebblelab.games.avoid_three.geometry import safe_cells
from pebblelab.games.avoid_three.rules import AvoidThree

ALERTNESS: dict[Level, float] = {"easy": 0.6, "medium": 0.9, "best": 1.0}


def notices(match: Match, level: Level, dice: Random) -> str | None:
    """The call that a computer would make now, whether or not it is its turn."""
    calls = cast(AvoidThree, match.position).calls()
    return dice.choice(calls) if calls and dice.random() < ALERTNESS[level] else None


def choose(match: Match, level: Level, dice: Random, budget: Budget) -> Pick:
    position = cast(AvoidThree, match.position)
    if call := notices(match, level, dice):
        return Pick(call, proven=len(position.still_in) == 2)
    if level == "best":
        try:
            if move := solver.solve(position, budget).move:
                return Pick(move, proven=True)
        except OutOfTime:
            pass
    safe = safe_cells(position.board, position.pebbles)
    return Pick(position.board.name(dice.choice(safe)) if safe else position.moves()[-1])
