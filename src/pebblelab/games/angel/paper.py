"""Angels and Devils on paper."""

from dataclasses import replace
from typing import cast

from pebblelab.core.diagram import Line
from pebblelab.core.match import Match
from pebblelab.core.paper import Paper, Rule
from pebblelab.core.words import Words
from pebblelab.games.angel.rules import Chase

LONGEST_SIDE_DRAWN = 9

say = Words(__package__, "paper")


def rules(match: Match) -> list[Rule]:
    model = Match(match.game, match.settings | {"size": "5x5"}).after("b3")
    chase, first = cast(Chase, model.position), model.diagram()
    block = next(spot for spot in first.spots if spot.at != chase.angel)
    angel = next(spot for spot in first.spots if spot.at == chase.angel)
    steps = [cell for cell in chase.neighbours() if cell != block.at]
    ways = tuple(Line(_halfway(chase, cell), cell, "ruler") for cell in steps)
    wall = tuple(replace(block, at=cell, newest=False) for cell in chase.neighbours())
    step = say("rules.step" if chase.diagonals else "rules.straight_step")
    return [
        Rule(say("rules.block"), (first,)),
        Rule(
            step + (say("rules.trail") if chase.leaves_trail else ""), (replace(first, lines=ways),)
        ),
        Rule(say("rules.escape"), (model.after("d3 d4 e3").diagram(),)),
        Rule(say("rules.trap"), (replace(first, spots=(angel, *wall), lines=()),)),
    ]


def _halfway(chase: Chase, cell: tuple[int, int]) -> tuple[float, float]:
    return (chase.angel[0] + cell[0]) / 2, (chase.angel[1] + cell[1]) / 2


def example(match: Match) -> Match:
    """The Angel walks to the right, and the Devil trails along beside her."""
    board = cast(Chase, match.position).board
    size = f"{min(board.rows, LONGEST_SIDE_DRAWN)}x{min(board.cols, LONGEST_SIDE_DRAWN)}"
    game = Match(match.game, match.settings | {"size": size})
    while not game.outcome:
        x, y = cast(Chase, game.position).angel
        game.play(board.name((x, y + 1) if game.turn == "devil" else (x + 1, y)))
    return game


def tell(match: Match) -> str:
    return say(f"tell.{cast(Chase, match.previous).mover}", cell=match.moves[-1])


PAPER = Paper(say, rules, example, tell)
