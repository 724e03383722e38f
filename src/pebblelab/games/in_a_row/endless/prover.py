"""Writes out the strategy behind a verdict on the infinite board."""

from pebblelab.core.budget import Budget
from pebblelab.core.errors import NoProof
from pebblelab.core.proof import Argument
from pebblelab.core.verdict import Verdict
from pebblelab.games.in_a_row.endless import checker
from pebblelab.games.in_a_row.endless.solver import find
from pebblelab.games.in_a_row.endless.strategy import METHOD, ORIGIN, encode
from pebblelab.games.in_a_row.rules import InARow


def prove(position: InARow, verdict: Verdict, budget: Budget) -> Argument:
    found = find(position, budget)
    if not found or verdict.value != ("win" if found.move else "loss"):
        raise NoProof("The search found no strategy that shows this value.")
    # A file's symmetries are about the origin, so anywhere else they are written out.
    as_it_lies = found.step.symmetric and found.frame.origin == ORIGIN
    step = found.step if as_it_lies else found.step.moved(found.frame.place)
    argument = Argument(METHOD, encode(step))
    try:
        checker.check(position, verdict.value, argument)
    except checker.TooMuchWork as error:
        raise NoProof(f"The proof would be too large. {error}") from None
    return argument
