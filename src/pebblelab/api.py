"""The Python calls."""

from typing import Any

from pebblelab import catalog, solving
from pebblelab.coach import players
from pebblelab.core.match import Match
from pebblelab.query import DEFAULT_SECONDS, with_options


def new(game: str, **settings: Any) -> Match:
    """Start a match."""
    return catalog.open_match(game, settings)


def solve(
    match: Match,
    seconds: float = DEFAULT_SECONDS,
    *,
    all_moves: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    fresh: bool = False,
) -> solving.Answer:
    """Who wins from here. The answer has the keys of `pebblelab solve --json` as attributes.

    >>> solve(new("in-a-row", size="4x4", k=3)).plies
    5
    """
    options = {"seconds": seconds, "threads": threads, "memory": memory, "fresh": fresh}
    return solving.solve(match, with_options(match, options).budget(), all_moves)


def computer_move(match: Match, level: str = "best", seed: int | None = None) -> str:
    """The move that the computer would make, as text. The match is left as it is."""
    return players.pick_move(match, players.read_level(level), seed).move
