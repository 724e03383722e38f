"""Writes out the strategy behind a verdict on the infinite board."""

from dataclasses import replace

from pebblelab.core.budget import Budget
from pebblelab.core.errors import NoProof
from pebblelab.core.proof import Argument
from pebblelab.core.verdict import Verdict
from pebblelab.games.in_a_row.endless import checker
from pebblelab.games.in_a_row.endless.solver import find
from pebblelab.games.in_a_row.endless.strategy import METHOD, ORIGIN, Step, encode
from pebblelab.games.in_a_row.rules import InARow


def prove(position: InARow, verdict: Verdict, budget: Budget) -> Argument:
    if verdict.value == "win" and verdict.move:
        after = position.play(verdict.move)
        rest = Step(None) if after.outcome else _against_mover(after, budget)
        step = replace(rest, move=position.board.parse(verdict.move))
    else:
        step = _against_mover(position, budget)
    argument = Argument(METHOD, encode(step))
    try:
        checker.check(position, verdict.value, argument)
    except checker.TooMuchWork as error:
        raise NoProof(f"The proof would be too large. {error}") from None
    return argument


def _against_mover(position: InARow, budget: Budget) -> Step:
    found = find(position, budget)
    if not found or found.move:
        raise NoProof("The search found no strategy that shows this value.")
    # A file's symmetries are about the origin, so anywhere else they are written out.
    if found.step.symmetric and found.frame.origin == ORIGIN:
        return found.step
    return found.step.moved(found.frame.place)
