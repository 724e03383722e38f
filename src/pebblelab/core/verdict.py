"""What is known about a position, and on what grounds."""

from dataclasses import dataclass
from typing import Literal

Value = Literal["win", "loss", "draw", "unknown"]
Basis = Literal["search", "proof", "theorem"]

OPPOSITE: dict[Value, Value] = {"win": "loss", "loss": "win", "draw": "draw", "unknown": "unknown"}


@dataclass(frozen=True)
class Verdict:
    """The value for the seat to move."""

    value: Value
    basis: Basis | None = None
    plies: int | None = None
    """Moves left if the winner hurries and the loser delays; None unless known exactly."""
    move: str | None = None
    """A move that keeps the value."""
    note: str = ""
    """A sentence on the grounds: the theorem, an assumption, or why the value is unknown."""


UNKNOWN = Verdict("unknown")


@dataclass(frozen=True)
class Pick:
    """A computer's move. It is `proven` if it is known to keep the position's value."""

    move: str
    proven: bool = False
