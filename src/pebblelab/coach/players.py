"""The computer as an opponent."""

from random import Random

from pebblelab.core.budget import Budget
from pebblelab.core.errors import IllegalMove
from pebblelab.core.game import LEVELS, Level
from pebblelab.core.match import Match, say
from pebblelab.core.settings import Choice
from pebblelab.core.verdict import Pick

# A move is promised within 3 s on any board. The rest is for loading and for slow laptops.
THINKING_SECONDS = 1.5
TABLE_MB = 64


def read_level(level: object) -> Level:
    return LEVELS[LEVELS.index(Choice("level", "best", LEVELS).read(level))]


def pick_move(match: Match, level: Level, seed: int | None = None) -> Pick:
    """The computer's move. One seed serves a whole match, and varies from move to move."""
    if match.outcome:
        raise IllegalMove(say("game_over"))
    dice = Random(None if seed is None else f"{seed}/{len(match.moves)}")
    budget = Budget(THINKING_SECONDS, memory_mb=TABLE_MB, patient=False)
    return match.game.player().choose(match, level, dice, budget)
