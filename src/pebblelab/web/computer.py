"""The computer's part at a table. All that thinks here runs in a worker."""

from random import Random

from pebblelab.coach.players import pick_move, read_level
from pebblelab.core.errors import BadInput
from pebblelab.core.match import Match
from pebblelab.core.verdict import Pick
from pebblelab.core.words import Words
from pebblelab.web.store import PERSON

# Offered any sooner, a fast-forward would give away that the game is decided.
LATE_PLIES = 33
PLIES_A_STEP = 2

say = Words(__package__, "play")


def next_move(match: Match, players: dict[str, str], seed: int) -> Pick | None:
    """What a computer seat does now, on move or not, if anything."""
    if match.turn is None:
        return None
    if move := _move_out_of_turn(match, players, seed):
        return Pick(move, proven=True)
    if players[match.turn] == PERSON:
        return None
    return pick_move(match, read_level(players[match.turn]), seed)


def _move_out_of_turn(match: Match, players: dict[str, str], seed: int) -> str | None:
    for seat, player in players.items():
        if match.game.notices and player != PERSON and seat != match.turn:
            # However often it is asked, a seat gets one look at each position.
            dice = Random(f"{seed}/{len(match.moves)}/{seat}")
            move = match.game.notices(match, read_level(player), dice)
            if move and seat in match.position.who_may_play(move):
                return move
    return None


def is_late(match: Match) -> bool:
    """Whether it is worth asking `is_foregone`. This one does no thinking."""
    return bool(match.game.foregone and match.turn and len(match.moves) >= LATE_PLIES)


def is_foregone(match: Match) -> bool:
    return bool(is_late(match) and match.game.foregone and match.game.foregone(match))


def fast_forward(match: Match, seed: int) -> list[str]:
    if not is_foregone(match):
        raise BadInput(say("refused.not_foregone"))
    played = len(match.moves)
    while match.turn and len(match.moves) < played + PLIES_A_STEP:
        match.play(pick_move(match, "best", seed).move)
    return [*match.moves[played:]]
