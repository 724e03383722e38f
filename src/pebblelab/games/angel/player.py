"""The computer as the Angel or the Devil."""

from contextlib import suppress
from random import Random
from typing import cast

from pebblelab.core.budget import Budget, OutOfTime
from pebblelab.core.game import Level
from pebblelab.core.match import Match
from pebblelab.core.verdict import Pick
from pebblelab.games.angel import solver
from pebblelab.games.angel.rules import Chase, ring


def choose(match: Match, level: Level, dice: Random, budget: Budget) -> Pick:
    position = cast(Chase, match.position)
    with suppress(OutOfTime):
        verdict = solver.solve(position, budget.part(0.5))
        if level != "easy" and verdict.value == "win" and verdict.move:
            return Pick(verdict.move, proven=True)
    board = position.board
    near = [cell for cell in position.neighbours() if not board.mask([cell]) & position.closed]
    return Pick(board.name(min(near, key=lambda cell: (ring(board, cell), dice.random()))))


def is_mopping_up(match: Match) -> bool:
    """Whether the Devil's win is certain, and only sealing her in remains."""
    position = cast(Chase, match.position)
    with suppress(OutOfTime):
        value = solver.solve(position, Budget(0.05, patient=False)).value
        return value == ("win" if position.mover == "devil" else "loss")
    return False
