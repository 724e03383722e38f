"""Doors, the run along the edge, and the Devil's corner stones."""

from pebblelab.core.advice import Lesson, Slide
from pebblelab.core.settings import Settings
from pebblelab.core.words import Words

say = Words(__package__, "lessons")

BOARDS: dict[str, Settings] = {
    "small": {"size": "9x9"},
    "straight": {"size": "7x9", "diagonals": False},
    "large": {"size": "35x35"},
}
CORNER_STONES = "b1 e1 a2 a5 ah1 ae1 ai2 ai5 b35 e35 a34 a31 ah35 ae35 ai34 ai31"
# For each slide: its words, the board, and then as in `Slide.of`.
SLIDES = (
    ("doors", "small", "e6 f5 f6 g5 g6 h5", "angel", "i4 i5 i6"),
    ("wall", "small", "i5 f5 i4 g5 i6 h6", "angel", "i7"),
    ("corner", "small", "i5 f5 i4 g5 i6 h6 i7 h7 i8 h8", "angel", "g9 h9 i9"),
    ("small", "small", "", "angel", "", "e5 i5"),
    ("stones", "large", "", "devil", CORNER_STONES),
    ("large", "large", "", "devil", "", "b1 ah1", "ai2 ai34", "ah35 b35", "a34 a2"),
    ("straight", "straight", "", "devil"),
)


def lesson(settings: Settings) -> Lesson:
    slides = tuple(Slide.of(say(words), BOARDS[on], *rest) for words, on, *rest in SLIDES)
    return Lesson(say("answer"), "angel", slides, (BOARDS["straight"], BOARDS["large"]))
