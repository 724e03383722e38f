"""The catalog's entry for Tapping Fingers."""

from importlib import import_module

from pebblelab.core.advice import Coach
from pebblelab.core.game import Game
from pebblelab.core.settings import Choice, Number
from pebblelab.games.fingers import paper, picture, rules

GAME = Game(
    name="fingers",
    aliases=("chopsticks", "tapping-fingers"),
    say=rules.say,
    settings=(
        Number("fingers", 5, least=3, most=20),
        Choice("overflow", "rollover", ("rollover", "cutoff")),
        Choice("splits", "even", ("even", "none", "any")),
        rules.StartingHands("hands", "1,1/1,1"),
    ),
    start=rules.start,
    draw=picture.draw,
    solver=lambda: import_module(".solver", __package__),
    player=lambda: import_module(".player", __package__),
    prover=lambda: import_module(".prover", __package__),
    checker=lambda: import_module(".checker", __package__),
    encoding=lambda: import_module(".encoding", __package__),
    coach=lambda: Coach.load(__package__),
    paper=paper.PAPER,
)
