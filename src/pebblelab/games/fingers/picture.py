"""Four hands."""

from typing import cast

from pebblelab.core.diagram import Diagram, Spot
from pebblelab.core.match import Match
from pebblelab.games.fingers.rules import SIDES, Fingers


def draw(match: Match) -> Diagram:
    position = cast(Fingers, match.position)
    spots = [
        Spot(seat + side, (x, -y), str(count), f"{seat} {side} {count}", f"{seat} {side}: {count}")
        for y, seat in enumerate(position.seats)
        for x, (side, count) in enumerate(zip(SIDES, position.hands_of(seat), strict=True))
    ]
    return Diagram(None, (*spots,), {s.mark: f"<text>{s.mark}</text>" for s in spots})
