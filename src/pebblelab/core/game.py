"""A game's entry in the catalog: the one thing that code outside its folder may know of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Literal, Protocol, cast

from pebblelab.core.advice import Coach
from pebblelab.core.budget import Budget
from pebblelab.core.diagram import Diagram
from pebblelab.core.errors import BadInput, quoted
from pebblelab.core.paper import Paper
from pebblelab.core.position import Position
from pebblelab.core.proof import Argument
from pebblelab.core.settings import Setting, Settings
from pebblelab.core.verdict import Pick, Value, Verdict
from pebblelab.core.words import Words

if TYPE_CHECKING:
    from pebblelab.core.match import Match

Level = Literal["easy", "medium", "best"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "best")


class Solver(Protocol):
    def solve(self, position: Any, budget: Budget) -> Verdict:
        """The value of an unfinished position. May raise OutOfTime."""


class Player(Protocol):
    def choose(self, match: "Match", level: Level, dice: Random, budget: Budget) -> Pick:
        """A legal move in an unfinished match, however small the budget."""


class Prover(Protocol):
    def prove(self, position: Any, verdict: Verdict, budget: Budget) -> Argument:
        """An argument for a known verdict. May raise NoProof or OutOfTime."""


class Checker(Protocol):
    def check(self, position: Any, value: Value, argument: Argument) -> str:
        """A sentence on what was verified. Raises InvalidProof."""


class Encoding(Protocol):
    """A game as numbers, for learning agents."""

    REQUIRED: Settings
    """Settings that agents cannot change."""

    def actions(self, start: Any) -> list[str]:
        """Every move that can ever be legal. An action is a place in this list."""

    def planes(self, position: Any) -> list[list[list[bool]]]:
        """The position as grids of one shape, without whose turn it is."""


@dataclass(frozen=True)
class Game:
    """The parts that think are loaded on demand, so that rules and checkers run without them."""

    name: str
    package: str
    """Its folder, with a module for each of those parts."""
    aliases: tuple[str, ...]
    say: Words
    """Has `title`, `seats.<seat>` where a seat has a longer name, and `settings.<name>`."""
    settings: tuple[Setting, ...]
    start: Callable[..., Position]
    """The first position, from every setting by keyword."""
    draw: Callable[["Match"], Diagram]
    paper: Paper
    measure: Callable[["Match", Sequence[str]], Diagram] | None = None
    """The diagram with a measuring tool laid on the picked spots."""
    symmetric: bool = False
    """Turning or flipping the board, with all that is on it, changes nothing."""
    implied: Callable[[Settings], Settings] = lambda given: {}
    """Defaults that depend on other settings."""
    can_draw: bool = True
    notices: Callable[["Match", Level, Random], str | None] | None = None
    """The move out of turn, if any, that a computer would make now."""
    foregone: Callable[["Match"], bool] | None = None
    """Whether only a long, certain ending remains, which a page may offer to fast-forward."""

    def solver(self) -> Solver:
        return cast(Solver, import_module(".solver", self.package))

    def player(self) -> Player:
        return cast(Player, import_module(".player", self.package))

    def prover(self) -> Prover:
        return cast(Prover, import_module(".prover", self.package))

    def checker(self) -> Checker:
        return cast(Checker, import_module(".checker", self.package))

    def encoding(self) -> Encoding:
        return cast(Encoding, import_module(".encoding", self.package))

    def coach(self) -> Coach:
        return Coach.load(self.package)

    def seat_name(self, seat: str) -> str:
        return str(self.say.table.get("seats", {}).get(seat, seat))

    def read_settings(self, given: Mapping[str, Any]) -> Settings:
        """Every setting in its standard form, with defaults for those left out or None."""
        declared = {setting.name: setting for setting in self.settings}
        read = {}
        for key, value in given.items():
            name = str(key).strip().lower().replace("-", "_")
            if name not in declared:
                close = get_close_matches(name[:40], declared, n=1)
                advice = f"Did you mean {close[0]}?" if close else f"It has {', '.join(declared)}."
                raise BadInput(f"{self.name} has no setting {quoted(key)}. {advice}")
            if value is not None:
                read[name] = declared[name].read(value)
        defaults = {setting.name: setting.default for setting in self.settings}
        return defaults | self.implied(read) | read

    def variant(self, settings: Settings) -> str:
        """The settings in a few words: the first one, and any other that is not the default."""
        usual = self.read_settings({})
        first = self.settings[0].name
        shown = [name for name in usual if name == first or settings[name] != usual[name]]
        return ", ".join(self.describe(name, settings[name]) for name in shown)

    def describe(self, name: str, value: object) -> str:
        phrases = self.say.table["settings"][name]
        return str(phrases.get(str(value).lower()) or phrases["any"].format(value=value))
