"""The computer's moves, on any board."""

from random import Random

from pebblelab.core.budget import Budget
from pebblelab.core.game import Level
from pebblelab.core.match import Match
from pebblelab.core.verdict import Pick
from pebblelab.games.in_a_row.rules import InARow
from pebblelab.games.in_a_row.threats import Side


def choose(match: Match, level: Level, dice: Random, budget: Budget) -> Pick:
    position = match.position
    assert isinstance(position, InARow)
    me = Side.to_move(position)
    if wins := me.wins():
        return Pick(position.board.name(dice.choice(sorted(wins))), proven=True)
    urgent = me.other.wins() or me.forks() or me.other.forks()
    if urgent and (level != "easy" or dice.random() < 0.7):
        return Pick(position.board.name(dice.choice(sorted(urgent))))
    return Pick(dice.choice(position.candidates()))
