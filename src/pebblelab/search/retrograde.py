"""Retrograde analysis: solving a game whose positions can repeat."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping
from typing import TypeVar

S = TypeVar("S", bound=Hashable)


def distances(followers: Mapping[S, Collection[S]]) -> dict[S, int]:
    """Plies to the end from each decided state, where a player who cannot move has lost.

    The mover wins where the number is odd. States that are left out are draws.

    >>> distances({"lost": [], "won": ["lost", "loop"], "loop": ["loop", "won"]})
    {'lost': 0, 'won': 1}
    """
    leaders = defaultdict(list)
    for state, options in followers.items():
        for option in options:
            leaders[option].append(state)
    untried = {state: len(options) for state, options in followers.items()}
    queue = [state for state, count in untried.items() if count == 0]
    plies = dict.fromkeys(queue, 0)
    # States leave the queue in order of distance, so a win is the fastest and a loss the slowest.
    for state in queue:
        lost = plies[state] % 2 == 0
        for leader in leaders[state]:
            untried[leader] -= 1
            if leader not in plies and (lost or untried[leader] == 0):
                plies[leader] = plies[state] + 1
                queue.append(leader)
    return plies
