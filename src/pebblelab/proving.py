"""Writing a proof for any game, and checking one."""

from dataclasses import dataclass

from pebblelab import catalog
from pebblelab.core.budget import Budget, OutOfTime
from pebblelab.core.errors import BadInput, InvalidProof, NoProof
from pebblelab.core.match import Match
from pebblelab.core.proof import require
from pebblelab.core.proof_file import Proof
from pebblelab.core.verdict import Value, Verdict

# What a checker trips over when the body has the wrong shape. Each is a rejection.
MALFORMED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
MOVES_SHOWN = 12


@dataclass(frozen=True)
class Checked:
    claim: str
    grounds: str


def prove(match: Match, verdict: Verdict, budget: Budget) -> Proof:
    """A proof of a verdict on the match's position, which the checker has accepted."""
    if match.outcome:
        raise NoProof("The game is over, so there is nothing to prove.")
    if verdict.value == "unknown":
        raise NoProof("The value is unknown, so there is no proof to write.")
    try:
        argument = match.game.prover().prove(match.position, verdict, budget)
    except OutOfTime:
        limit = f"the limit of {budget.seconds:g} s"
        raise NoProof(f"The proof is too large to build within {limit}.") from None
    proof = Proof(match.record(), verdict.value, argument)
    check(proof)
    return proof


def check(proof: Proof) -> Checked:
    """Verify a proof from the rules alone. Raises InvalidProof, with the reason."""
    try:
        match = catalog.open_record(proof.record)
        require(not match.outcome, "The game is already over in the proof's position.")
        grounds = match.game.checker().check(match.position, proof.value, proof.argument)
    except BadInput as error:
        raise InvalidProof(f"The proof breaks the rules. {error}") from None
    except MALFORMED as error:
        raise InvalidProof(f"The proof's data is malformed ({str(error)[:80]}).") from None
    return Checked(f"{_setting(match)}: {who_wins(match, proof.value)}.", grounds)


def who_wins(match: Match, value: Value) -> str:
    """A known value of the seat to move, as a clause."""
    if value == "draw":
        return "neither side can force a win, so best play is a draw"
    mover = match.position.mover
    others = [seat for seat in match.position.still_in if seat != mover]
    if value == "loss" and len(others) > 1:
        return f"{match.game.seat_name(mover)} loses"
    return f"{match.game.seat_name(mover if value == 'win' else others[0])} can force a win"


def _setting(match: Match) -> str:
    moves = match.moves
    played = " ".join(moves) if len(moves) <= MOVES_SHOWN else f"the proof's {len(moves)} moves"
    mover = match.game.seat_name(match.position.mover)
    return (
        f"{match.title()}, {f'after {played}' if moves else 'from the start'}, with {mover} to move"
    )
