"""The screen's diagrams in a few greys that survive a photocopier."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pebblelab.core import svg
from pebblelab.core.diagram import Diagram, Spot
from pebblelab.printing.subjects import Content

BLACK, DARK, RULED, PALE, WHITE = "#000", "#444", "#777", "#ddd", "#fff"
# The darkest ink first, each with the brightness below which a colour takes it.
INKS = {
    "stroke": ((0.62, BLACK), (0.9, RULED), (2, WHITE)),
    "fill": ((0.25, BLACK), (0.5, DARK), (0.8, PALE), (2, WHITE)),
}


def picture(diagram: Diagram, *, labels: bool = False) -> Content:
    drawn = svg.render(diagram, labels=labels).replace('"sans-serif"', '"Nunito"')
    width, height = map(float, re.findall(r'viewBox="\S+ \S+ (\S+) (\S+)"', drawn)[0])
    return {"svg": in_grey(drawn), "aspect": width / height}


def film(diagrams: Sequence[Diagram]) -> list[Content]:
    """Pictures of one game. They all show the part of the board that the last one shows."""
    last = diagrams[-1]
    unseen = tuple(Spot("", spot.at, "", "", "", spot.size) for spot in last.spots)
    return [
        picture(
            replace(shown, spots=shown.spots + unseen, art={**shown.art, "": ""}, focus=last.focus),
            labels=True,
        )
        for shown in diagrams
    ]


def in_grey(drawing: str) -> str:
    """
    >>> in_grey('<path stroke="#1d5fc2" fill="#ffe9c4"/>')
    '<path stroke="#000" fill="#fff"/>'
    """

    def inked(found: re.Match[str]) -> str:
        inks = INKS.get(found[1], INKS["fill"])
        ink = next(ink for limit, ink in inks if _brightness(found[2]) < limit)
        return f'{found[1]}="{ink}"'

    return re.sub(r'(stroke|fill|color)="#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})"', inked, drawing)


def _brightness(digits: str) -> float:
    full = "".join(digit * 2 for digit in digits) if len(digits) == 3 else digits
    red, green, blue = bytes.fromhex(full)
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255
