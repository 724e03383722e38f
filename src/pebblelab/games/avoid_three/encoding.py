"""Avoid Three as numbers."""

from pebblelab.core.settings import Settings
from pebblelab.games.avoid_three.rules import AvoidThree

REQUIRED: Settings = {"referee": "auto"}


def actions(start: AvoidThree) -> list[str]:
    return start.board.names()


def planes(position: AvoidThree) -> list[list[list[bool]]]:
    return [position.board.plane(position.pebbles)]
