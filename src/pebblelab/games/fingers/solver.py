"""Every position of a variant, solved backwards from the finished games."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, product

from pebblelab.core.budget import Budget
from pebblelab.core.verdict import Value, Verdict
from pebblelab.games.fingers.rules import DEAD, Fingers, Hands, Variant
from pebblelab.search.retrograde import distances

State = tuple[Hands, Hands]
"""The mover's hands and the other's, each with the smaller count first."""


def ordered(hands: Hands) -> Hands:
    return hands if hands[0] <= hands[1] else (hands[1], hands[0])


def state_of(position: Fingers) -> State:
    return ordered(position.mine), ordered(position.theirs)


def followers(variant: Variant, state: State) -> Iterator[State]:
    mine, theirs = state
    for tapper in mine:
        for target, other in (theirs, theirs[::-1]):
            if tapper and target:
                yield ordered((variant.after_tap(target, tapper), other)), mine
    for shares in variant.sharings(mine):
        if shares[0] <= shares[1]:
            yield theirs, shares


@lru_cache(maxsize=4)
def plies_table(variant: Variant) -> dict[State, int]:
    """Plies left in every decided state: odd where the mover wins, even where the mover loses."""
    hands = list(combinations_with_replacement(range(variant.fingers), 2))
    states = product(hands, [pair for pair in hands if pair != DEAD])
    return distances({state: set(followers(variant, state)) for state in states})


def plies_left(position: Fingers) -> int | None:
    """None in a drawn position."""
    return plies_table(position.variant).get(state_of(position))


def value_of(plies: int | None) -> Value:
    return "draw" if plies is None else "win" if plies % 2 else "loss"


def best_moves(position: Fingers) -> list[str]:
    """The fastest wins, the slowest losses, or the moves that keep a draw."""
    plies = plies_left(position)
    wanted = None if plies is None else plies - 1
    return [move for move in position.moves() if plies_left(position.play(move)) == wanted]


def solve(position: Fingers, budget: Budget) -> Verdict:
    budget.spend()
    plies = plies_left(position)
    budget.meter.nodes += len(position.moves())
    note = "Endless play counts as a draw." if plies is None else ""
    return Verdict(value_of(plies), "search", plies, best_moves(position)[0], note)
