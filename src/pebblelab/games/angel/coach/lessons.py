"""Doors, the run along the edge, and the Devil's corner stones."""

from pebblelab.core.advice import Lesson, Slide
from pebblelab.core.settings import Settings
from pebblelab.core.words import Words

say = Words(__package__, "lessons")

SMALL, LARGE = {"size": "9x9"}, {"size": "35x35"}
STRAIGHT = {"size": "7x9", "diagonals": False}
CORNER_STONES = "b1 e1 a2 a5 ah1 ae1 ai2 ai5 b35 e35 a34 a31 ah35 ae35 ai34 ai31"
# For each slide: its words, and then as in `Slide.of`.
SLIDES = (
    ("doors", SMALL, "e6 f5 f6 g5 g6 h5", "angel", "i4 i5 i6"),
    ("wall", SMALL, "i5 f5 i4 g5 i6 h6", "angel", "i7"),
    ("corner", SMALL, "i5 f5 i4 g5 i6 h6 i7 h7 i8 h8", "angel", "g9 h9 i9"),
    ("small", SMALL, "", "angel", "", "e5 i5"),
    ("stones", LARGE, "", "devil", CORNER_STONES),
    ("large", LARGE, "", "devil", "", "b1 ah1", "ai2 ai34", "ah35 b35", "a34 a2"),
    ("straight", STRAIGHT, "", "devil"),
)


def lesson(settings: Settings) -> Lesson:
    slides = tuple(Slide.of(say(words), *rest) for words, *rest in SLIDES)
    return Lesson(say("answer"), "angel", slides, (STRAIGHT, LARGE))
