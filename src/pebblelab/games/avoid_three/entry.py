"""The catalog's entry for Avoid Three."""

from importlib import import_module

from pebblelab.core.advice import Coach
from pebblelab.core.game import Game
from pebblelab.core.settings import Choice, Number, Size
from pebblelab.games.avoid_three import paper, picture, rules

GAME = Game(
    name="avoid-three",
    aliases=(),
    say=rules.say,
    settings=(
        Size("size", "5x5", menu=("4x4", "4x5", "5x5", "6x6", "7x7", "9x9")),
        Number("players", 2, least=2, most=26),
        Choice("referee", "players", ("players", "auto")),
        Choice("losing_pebble", "stays", ("stays", "removed")),
    ),
    start=rules.start,
    draw=picture.draw,
    measure=picture.measure,
    solver=lambda: import_module(".solver", __package__),
    player=lambda: import_module(".player", __package__),
    prover=lambda: import_module(".prover", __package__),
    checker=lambda: import_module(".checker", __package__),
    encoding=lambda: import_module(".encoding", __package__),
    symmetric=True,
    notices=lambda *asked: import_module(".player", __package__).notices(*asked),
    coach=lambda: Coach.load(__package__),
    paper=paper.PAPER,
)
