"""Avoid Three as slowly and plainly as possible: whoever has no safe cell loses."""

from functools import cache
from itertools import combinations

from tests.damage import match_after


def in_line(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) == (b[1] - a[1]) * (c[0] - a[0])


def safe_among(cells, pebbles):
    pairs = list(combinations(pebbles, 2))
    return [c for c in cells if c not in pebbles and not any(in_line(c, *pair) for pair in pairs)]


def after(safe, pebbles, cell):
    left = [c for c in safe if c != cell and not any(in_line(c, cell, p) for p in pebbles)]
    return tuple(left), pebbles | {cell}


@cache
def mover_wins(safe, pebbles):
    return any(not mover_wins(*after(safe, pebbles, cell)) for cell in safe)


def wins(board, pebbles):
    return mover_wins(tuple(safe_among(board.cells(), pebbles)), frozenset(pebbles))


def value(position):
    return "win" if position.calls() or wins(position.board, position.pebbles) else "loss"


def random_pebbles(board, most_safe, dice):
    safe, pebbles = board.cells(), frozenset()
    while len(safe) > most_safe:
        safe, pebbles = after(safe, pebbles, dice.choice(safe))
    return pebbles


def random_match(board, most_safe, dice, **settings):
    moves = " ".join(map(board.name, sorted(random_pebbles(board, most_safe, dice))))
    return match_after("avoid-three", moves, size=str(board), **settings)
