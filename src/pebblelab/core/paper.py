"""What a game brings to its printed pages. All of it comes from the rules alone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pebblelab.core.diagram import Diagram
from pebblelab.core.words import Words

if TYPE_CHECKING:
    from pebblelab.core.match import Match


@dataclass(frozen=True)
class Rule:
    """One rule, and the pictures that show it. Text among them is a sign, such as "+"."""

    text: str
    pictures: tuple[Diagram | str, ...]


@dataclass(frozen=True)
class Paper:
    say: Words
    """Has the leader's notes: `any` for every variant, and a table for each activity."""
    rules: Callable[["Match"], list[Rule]]
    """Up to six rules that are true of the match's variant."""
    example: Callable[["Match"], "Match"]
    """A short, careless game of that variant or, if it is too large, of a smaller one."""
    tell: Callable[["Match"], str]
    """The last move, in a few words."""
    score_sheet: Callable[["Match"], Mapping[str, tuple[int, ...]]] | None = None
    """For a game without a board, the numbers that each seat writes down after every move."""
