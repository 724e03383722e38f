"""Slow and obvious answers on sets of cells, and random positions to ask about."""

from functools import cache
from itertools import product
from random import Random

import pebblelab
from pebblelab.core.budget import Budget, OutOfTime

WAYS = ((1, 0), (0, 1), (1, 1), (1, -1))


def match_of(moves="", size="infinite", k=4):
    return pebblelab.new("in-a-row", size=size, k=k).after(moves)


def nodes_only(limit, **more):
    """A budget that ends at the same point on every machine."""

    def watch(meter):
        if meter.nodes > limit:
            raise OutOfTime

    return Budget(watch=watch, patient=False, memory_mb=16, **more)


@cache
def windows_through(cell, k):
    x, y = cell
    return [
        frozenset((x + (i - back) * dx, y + (i - back) * dy) for i in range(k))
        for (dx, dy), back in product(WAYS, range(k))
    ]


def can_finish(mine, theirs, k):
    if len(mine) < k - 1:
        return False
    windows = (window for cell in mine for window in windows_through(cell, k))
    return any(len(window - mine) == 1 and window.isdisjoint(theirs) for window in windows)


def worth_trying(mine, theirs, k):
    """Every empty cell that shares a window with a mark, and one that is far from all."""
    near = {
        cell for mark in mine | theirs for window in windows_through(mark, k) for cell in window
    }
    return [(500 + 50 * len(mine | theirs), 77), *sorted(near - mine - theirs)]


def wins_within(moves, mine, theirs, k):
    """Whether the mover has a line within so many moves, on the infinite board."""
    if moves < 1:
        return False
    return can_finish(mine, theirs, k) or (
        moves > 1
        and any(
            loses_within(moves - 1, theirs, mine | {cell}, k)
            for cell in worth_trying(mine, theirs, k)
        )
    )


def loses_within(moves, mine, theirs, k):
    return (
        not can_finish(mine, theirs, k)
        and wins_within(moves, theirs, mine, k)
        and all(
            wins_within(moves, theirs, mine | {cell}, k) for cell in worth_trying(mine, theirs, k)
        )
    )


def ends_within(plies, position):
    """Whether the mover wins (odd plies) or loses (even plies) that soon."""
    decided = wins_within if plies % 2 else loses_within
    return decided((plies + 1) // 2, position.mine, position.theirs, position.k)


@cache
def score(position):
    """Minimax on a bounded board: 100 less the plies for a win, its negative for a loss."""
    if position.outcome:
        return -100 if position.outcome.winner else 0
    return max(score_of(position, move) for move in position.moves())


def score_of(position, move):
    reply = score(position.play(move))
    return -reply + (reply > 0) - (reply < 0)


def casual_match(seed, plies, size="infinite", k=4):
    """An unfinished game of at most so many plies, with each mark close to an earlier one."""
    dice, match = Random(seed), match_of(size=size, k=k)
    for _ in range(plies):
        at = match.position
        steps = [*product((-1, 0, 1), repeat=2)]
        near = {(x + dx, y + dy) for x, y in at.xs | at.os for dx, dy in steps}
        moves = [at.board.name(cell) for cell in sorted(near) if at.is_empty(cell)]
        match.play(dice.choice(moves or at.candidates()))
        if match.outcome:
            match.undo()
    return match
