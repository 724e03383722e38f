"""Writing a proof of Angels and Devils."""

from pebblelab.core.budget import Budget
from pebblelab.core.errors import InvalidProof, NoProof
from pebblelab.core.proof import Argument
from pebblelab.core.verdict import Verdict
from pebblelab.games.angel import checker, solver
from pebblelab.games.angel.rules import Chase


def prove(position: Chase, verdict: Verdict, budget: Budget) -> Argument:
    found = solver.find(position, budget)
    argument = found.argument()
    if found.basis == "search":
        # A long search can outgrow the checker's limits, which the reason then names.
        try:
            checker.check(position, verdict.value, argument)
        except InvalidProof as error:
            raise NoProof(str(error)) from None
    return argument
