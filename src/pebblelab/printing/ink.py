"""The screen's diagrams in a few greys that survive a photocopier."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pebblelab.core import svg
from pebblelab.core.diagram import Diagram, Spot

Picture = dict[str, Any]
"""A drawing as `svg`, and its width over its height as `aspect`."""

# Each grey, after the brightness below which a colour takes it.
GREYS = ((0.25, "#000"), (0.4, "#444"), (0.5, "#888"), (0.65, "#aaa"), (0.8, "#ddd"), (2, "#fff"))
SHADE = '<path d="M-49-49h98v98h-98z" fill="#c8c8c8" stroke="#000" stroke-width="2"/>'


def picture(diagram: Diagram, *, labels: bool = False) -> Picture:
    drawn = svg.render(diagram, labels=labels).replace('"sans-serif"', '"Nunito"')
    width, height = map(float, re.findall(r'viewBox="\S+ \S+ (\S+) (\S+)"', drawn)[0])
    return {"svg": in_grey(drawn), "aspect": width / height}


def alone(diagram: Diagram, spot: Spot) -> Picture:
    return picture(replace(diagram, sheet=None, lines=(), spots=(spot,)))


def shaded(diagram: Diagram) -> Diagram:
    """Paper cannot act the last move out, so whatever took part in it is shaded."""
    moved = [spot for spot in diagram.spots if spot.newest or spot.touched]
    return _underlaid(diagram, moved, "shade", SHADE)


def film(diagrams: Sequence[Diagram]) -> list[Picture]:
    """Pictures of one game. They all show the part of the board that the last one shows."""
    last = diagrams[-1]
    framed = (_underlaid(shaded(shown), last.spots, "unseen", "") for shown in diagrams)
    return [picture(replace(shown, focus=last.focus), labels=True) for shown in framed]


def _underlaid(diagram: Diagram, places: Sequence[Spot], mark: str, art: str) -> Diagram:
    under = (Spot("", spot.at, mark, "", "", spot.size) for spot in places)
    return replace(diagram, spots=(*under, *diagram.spots), art={**diagram.art, mark: art})


def in_grey(drawing: str) -> str:
    """
    >>> in_grey('<path stroke="#1d5fc2" fill="#ffe9c4"/>')
    '<path stroke="#000" fill="#fff"/>'
    """
    colour = r'(stroke|fill|color)="#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})"'
    return re.sub(colour, lambda found: f'{found[1]}="{_grey(found[1], found[2])}"', drawing)


def _grey(use: str, digits: str) -> str:
    full = "".join(digit * 2 for digit in digits) if len(digits) == 3 else digits
    red, green, blue = bytes.fromhex(full)
    brightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
    if use == "stroke" and brightness < 0.5:
        return "#000"
    # A copier drops the pale blue lines of graph paper.
    if use == "stroke" and blue > red + 20:
        return "#666"
    return next(grey for limit, grey in GREYS if brightness < limit)
