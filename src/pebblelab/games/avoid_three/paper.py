"""Avoid Three on paper."""

from dataclasses import replace
from random import Random
from typing import cast

from pebblelab.core.diagram import Line
from pebblelab.core.match import Match
from pebblelab.core.paper import Paper, Rule
from pebblelab.core.words import Words
from pebblelab.games.avoid_three.picture import measure
from pebblelab.games.avoid_three.rules import CALL, PASS, AvoidThree

LONGEST_SIDE_DRAWN = 7
MOST_PLAYERS_DRAWN = 3
GAMES_TRIED = 30

say = Words(__package__, "paper")


def rules(match: Match) -> list[Rule]:
    model = Match(match.game, {})
    settings = match.settings

    def rule(text: str, pebbles: str, *lines: Line) -> Rule:
        return Rule(text, (replace(model.after(pebbles).diagram(), lines=lines),))

    ending = say(f"rules.referee.{settings['referee']}")
    if settings["players"] == 2:
        ending += say("rules.two_players")
    else:
        ending += say(f"rules.losing_pebble.{settings['losing_pebble']}")
    ruler = measure(model, ["b1", "c3"]).lines
    return [
        rule(say("rules.turns"), "b2 d3"),
        rule(say("rules.gaps"), "a4 b4 e4", Line((0, 3), (4, 3), "ruler")),
        rule(say("rules.slant"), "b1 c3 d5", *(replace(line, label="") for line in ruler)),
        Rule(ending, (model.after("a5 a2 b4 e4 d2 call:a5,b4,d2").diagram(),)),
    ]


def example(match: Match) -> Match:
    board = _position(match).board
    size = f"{min(board.rows, LONGEST_SIDE_DRAWN)}x{min(board.cols, LONGEST_SIDE_DRAWN)}"
    players = min(len(match.seats), MOST_PLAYERS_DRAWN)
    start = Match(match.game, match.settings | {"size": size, "players": players})
    games = (_careless(start.copy(), Random(seed)) for seed in range(GAMES_TRIED))
    return min(games, key=lambda game: len(game.moves))


def _careless(game: Match, dice: Random) -> Match:
    """Pebbles fall anywhere, but every line is called."""
    while not game.outcome:
        game.play(dice.choice(_position(game).calls() or _position(game).moves()))
    return game


def tell(match: Match) -> str:
    before, move = cast(AvoidThree, match.previous), match.moves[-1]
    if move.startswith(CALL):
        return say("tell.call", seat=before.mover)
    if move == PASS:
        return say("tell.pass")
    caught = before.mover in _position(match).out
    return say("tell.caught" if caught else "tell.pebble", seat=before.mover, cell=move)


def _position(match: Match) -> AvoidThree:
    return cast(AvoidThree, match.position)


PAPER = Paper(say, rules, example, tell)
