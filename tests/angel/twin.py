"""The slow, obvious solver, and small positions for it."""

from dataclasses import replace
from functools import cache

import pebblelab
from pebblelab.games.angel.rules import ring


@cache
def plies(position):
    """Plies to the end with best play: odd if the seat to move wins, and even if it loses."""
    if position.outcome:
        return 0
    lengths = []
    for move in position.moves():
        after = position.play(move)
        if after.outcome and after.outcome.winner == position.mover:
            return 1
        # With a trail she can walk into a dead end, and lose by her own move.
        lengths.append(2 if after.outcome else plies(after) + 1)
    wins = [length for length in lengths if length % 2]
    return min(wins) if wins else max(lengths)


def value(position):
    return "win" if plies(position) % 2 else "loss"


def crowded(dice, free=9):
    """An unfinished position with few open cells, most of them inner ones."""
    while True:
        size = dice.choice(["5x5", "5x6", "6x5", "6x6", "4x7"])
        diagonals, trail = dice.random() < 0.5, dice.random() < 0.5
        start = pebblelab.new("angel", size=size, diagonals=diagonals, trail=trail).position
        board = start.board
        inner = [cell for cell in board.cells() if ring(board, cell)]
        edge = [cell for cell in board.cells() if not ring(board, cell)]
        exits = dice.randint(2, 4)
        angel, *rest = dice.sample(inner, free + 1 - exits)
        blocks = board.mask(set(board.cells()) - {angel, *rest, *dice.sample(edge, exits)})
        position = replace(start, angel=angel, blocks=blocks, mover=dice.choice(start.seats))
        if position.has_way_out():
            return position
