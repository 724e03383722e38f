"""The catalog's entry for In a Row."""

from importlib import import_module

from pebblelab.core.advice import Coach
from pebblelab.core.game import Game
from pebblelab.core.settings import Number, Size
from pebblelab.games.in_a_row import paper, picture, rules

GAME = Game(
    name="in-a-row",
    aliases=("tic-tac-toe", "tictactoe"),
    say=rules.say,
    settings=(
        Size("size", "3x3", infinite=True, menu=("3x3", "3x4", "4x4", "5x5", "7x7", "infinite")),
        Number("k", 3, least=1, most=100),
    ),
    start=rules.start,
    draw=picture.draw,
    solver=lambda: import_module(".solver", __package__),
    player=lambda: import_module(".player", __package__),
    prover=lambda: import_module(".prover", __package__),
    checker=lambda: import_module(".checker", __package__),
    encoding=lambda: import_module(".encoding", __package__),
    symmetric=True,
    coach=lambda: Coach.load(__package__),
    paper=paper.PAPER,
    implied=lambda given: {"k": 4} if given.get("size") == "infinite" else {},
)
