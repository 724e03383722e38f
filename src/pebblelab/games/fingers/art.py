"""A cartoon hand with any number of fingers, as SVG.

The shapes are those of a left hand seen from the back, with the thumb on the right. Its fingers
fan out from a pivot, which comes nearer as they grow more numerous.
"""

from functools import cache
from math import cos, radians, sin

INK = "#2b2d42"
OUTLINE = 1.7
KNUCKLE_Y = -7
DEGREES_APART = 11.5
# Skin, folded fingers and cuff.
COLOURS = {"A": ("#ffd7b0", "#f0b98a", "#1a5cc4"), "B": ("#e0a878", "#c98a56", "#c4361f")}
ASLEEP = ("#e9e9ee", "#dadae2", "#75788c")
SPARKS = "M-40-30l-6-5M-44-14l-5-1M40-30l6-5M-28-42l-3-5M28-42l3-5"


@cache
def hand(count: int, fingers: int, seat: str, right: bool, from_above: bool, cuff: str) -> str:
    """A hand with `count` fingers up. Only a full hand, which never lasts, raises its thumb."""
    skin, folded, sleeve = COLOURS[seat] if count else ASLEEP
    width, rays = _fan(fingers - 1)
    knuckles = [_along(ray, -width / 2) for ray in rays]
    palm = f'd="M{"L".join(knuckles)}L22 12 12 32H-12L-21 14Z" stroke-linejoin="round"'
    thumb = "M15 22L38 4" if count == fingers else "M14 24L23 12"
    shapes = [
        f'<path {palm} stroke="{INK}" stroke-width="{6 + 2 * OUTLINE}"/>',
        *(
            _digit(f"M{knuckle}L{_along(ray, length)}", width, skin if up else folded)
            for place, (knuckle, ray) in enumerate(zip(knuckles, rays, strict=True))
            for up in [len(rays) - place <= count]
            for length in [_length(place, len(rays)) if up else 3]
        ),
        _digit(thumb, 11, skin if count == fingers else folded),
        f'<path {palm} fill="{skin}" stroke="{skin}" stroke-width="6"/>',
        f'<rect x="-21" y="33" width="42" height="14" rx="4" fill="{sleeve}" stroke="{INK}" '
        f'stroke-width="{OUTLINE}"/>',
    ]
    if count == fingers:
        shapes.append(f'<path d="{SPARKS}" stroke="#e0a000" stroke-width="2.5"/>')
    across, down = -1 if right else 1, -1 if from_above else 1
    return (
        f'<g transform="scale({across} {down})" stroke-linecap="round">{"".join(shapes)}</g>'
        + _text(str(count), 13 * down, 26, INK if count else ASLEEP[2])
        + _text(cuff, 40 * down, 9, "#fff")
    )


Ray = tuple[float, float, float]
"""A knuckle's x and y, and its finger's angle from upright."""


def _fan(digits: int) -> tuple[float, list[Ray]]:
    """The fingers' width, and their rays from the little finger to the index finger."""
    angles = [radians(DEGREES_APART * (place - (digits - 1) / 2)) for place in range(digits)]
    half_width = min(25, 14.5 + digits)
    radius = min(64, half_width / sin(min(angles[-1], radians(90))))
    width = radius * radians(DEGREES_APART) - OUTLINE * 0.6
    return width, [(radius * sin(a), KNUCKLE_Y + radius * (1 - cos(a)), a) for a in angles]


def _length(place: int, digits: int) -> float:
    """Fingers are longest just beside the index finger."""
    return 33 - 11 * (2 * place / (digits - 1) - 1.2) ** 2 / 1.44


def _along(ray: Ray, length: float) -> str:
    x, y, angle = ray
    return f"{x + length * sin(angle):.1f} {y - length * cos(angle):.1f}"


def _digit(path: str, width: float, colour: str) -> str:
    outline = min(OUTLINE, width / 4)
    return (
        f'<path d="{path}" stroke="{INK}" stroke-width="{width + 2 * outline:.1f}"/>'
        f'<path d="{path}" stroke="{colour}" stroke-width="{width:.1f}"/>'
    )


def _text(text: str, middle: float, size: float, colour: str) -> str:
    style = f'font-size="{size}" font-weight="600" text-anchor="middle" fill="{colour}"'
    return f'<text y="{middle + size * 0.35:.1f}" {style}>{text}</text>'
