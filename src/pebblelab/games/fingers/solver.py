"""Every position of a variant, solved backwards from the finished games."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from pebblelab.core.budget import Budget, workspace
from pebblelab.core.verdict import Value, Verdict
from pebblelab.games.fingers.rules import DEAD, Fingers, Hands, Variant, ordered
from pebblelab.search.retrograde import distances

State = tuple[Hands, Hands]
"""The mover's hands and the other's, each with the smaller count first."""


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


def analyse(variant: Variant, budget: Budget) -> dict[State, int]:
    """Plies left in every decided state: odd where the mover wins, even where the mover loses."""
    hands = list(combinations_with_replacement(range(variant.fingers), 2))
    graph: dict[State, set[State]] = {}
    for mine in hands:
        graph |= {(mine, b): set(followers(variant, (mine, b))) for b in hands if b != DEAD}
        budget.spend(len(hands) - 1)
    return distances(graph)


_tables: dict[Variant, dict[State, int]] = {}


def plies_table(variant: Variant, budget: Budget | None = None) -> dict[State, int]:
    if budget and budget.fresh:
        return workspace(variant, lambda: analyse(variant, budget))
    if variant not in _tables:
        _tables[variant] = analyse(variant, budget or Budget())
    return _tables[variant]


def plies_left(position: Fingers, budget: Budget | None = None) -> int | None:
    """None in a drawn position."""
    return plies_table(position.variant, budget).get(state_of(position))


def value_of(plies: int | None) -> Value:
    return "draw" if plies is None else "win" if plies % 2 else "loss"


def best_moves(position: Fingers, budget: Budget | None = None) -> list[str]:
    """The fastest wins, the slowest losses, or the moves that keep a draw."""
    plies = plies_left(position, budget)
    wanted = None if plies is None else plies - 1
    return [move for move in position.moves() if plies_left(position.play(move), budget) == wanted]


def solve(position: Fingers, budget: Budget) -> Verdict:
    budget.spend()
    plies = plies_left(position, budget)
    note = "Endless play counts as a draw." if plies is None else ""
    return Verdict(value_of(plies), "search", plies, best_moves(position, budget)[0], note)
