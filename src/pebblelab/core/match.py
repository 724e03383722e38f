"""A game in progress: its moves, undo, and the draw by repetition."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import Any

from pebblelab.core import svg, terminal
from pebblelab.core.diagram import Diagram
from pebblelab.core.errors import BadInput, IllegalMove, MalformedMove, quoted
from pebblelab.core.game import Game
from pebblelab.core.notation import split_moves
from pebblelab.core.position import Outcome, Position
from pebblelab.core.words import Words

MAX_MOVES = 10_000
# Positions kept for undo. Keeping all of a long match would take gigabytes.
RECENT = 100

say = Words(__package__, "rules")


class Match:
    """One game, from `pebblelab.new`.

    Public: `play`, `undo`, `turn`, `outcome`, `moves`, `legal_moves`, `seats` and `settings`.
    """

    def __init__(self, game: Game, settings: Mapping[str, Any]) -> None:
        self.game = game
        self.settings = game.read_settings(settings)
        self.start = game.start(**self.settings)
        self._moves: list[str] = []
        self._recent = deque([self.start], maxlen=RECENT)
        self._visits = Counter([self.start])

    @property
    def position(self) -> Position:
        return self._recent[-1]

    @property
    def previous(self) -> Position | None:
        """The position before the last move."""
        return self._recent[-2] if self._moves else None

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves so far, in their standard spelling."""
        return tuple(self._moves)

    @property
    def seats(self) -> tuple[str, ...]:
        return self.start.seats

    @property
    def outcome(self) -> Outcome | None:
        if self.visits(self.position) >= 3:
            return Outcome(None, say("repetition"))
        return self.position.outcome

    @property
    def turn(self) -> str | None:
        """The seat to move, or None when the game is over."""
        return None if self.outcome else self.position.turn

    def legal_moves(self) -> list[str] | None:
        """Every legal move, or None where there are infinitely many."""
        moves = () if self.outcome else self.position.moves()
        return None if moves is None else list(moves)

    def visits(self, position: Position) -> int:
        """How often a position has come up, in a game where positions can repeat."""
        return self._visits[position] if position.CAN_REPEAT else 0

    def play(self, move: str) -> None:
        """Make one move, or raise IllegalMove and change nothing."""
        if not isinstance(move, str):
            raise MalformedMove(f"A move is text, not {quoted(move)}.")
        if self.outcome:
            raise IllegalMove(say("game_over"))
        if len(self._moves) >= MAX_MOVES:
            raise IllegalMove(say("too_long", limit=MAX_MOVES))
        move = self.position.parse(move)
        self._recent.append(self.position.play(move))
        self._moves.append(move)
        if self.position.CAN_REPEAT:
            self._visits[self.position] += 1

    def undo(self) -> None:
        """Take the last move back, or raise IllegalMove if there is none."""
        if not self._moves:
            raise IllegalMove(say("nothing_to_undo"))
        self._moves.pop()
        undone = self._recent.pop()
        if undone.CAN_REPEAT:
            self._visits[undone] -= 1
        if len(self._recent) < 2:
            self._recent = deque(self.positions(), maxlen=RECENT)

    def after(self, moves: str | Iterable[str]) -> "Match":
        """A copy in which more moves have been played. An error names the move at fault."""
        listed = (
            split_moves(moves, self.start.COMPOUND_MOVE) if isinstance(moves, str) else [*moves]
        )
        if len(self._moves) + len(listed) > MAX_MOVES:
            raise BadInput(say("too_long", limit=MAX_MOVES))
        match = self.copy()
        for number, move in enumerate(listed, 1):
            try:
                match.play(move)
            except IllegalMove as error:
                raise type(error)(f"Move {number}: {error}") from None
        return match

    def copy(self) -> "Match":
        match = Match(self.game, self.settings)
        match._moves = self._moves.copy()
        match._recent = self._recent.copy()
        match._visits = self._visits.copy()
        return match

    def at_ply(self, ply: int) -> "Match":
        """A copy that stops after the first `ply` moves."""
        return Match(self.game, self.settings).after(self._moves[:ply])

    def positions(self) -> Iterator[Position]:
        """Every position from the start to the present one."""
        return accumulate(self._moves, lambda at, move: at.play(move), initial=self.start)

    def record(self) -> dict[str, Any]:
        """All that needs storing, as JSON values. `catalog.open_record` is the way back."""
        return {"game": self.game.name, "settings": dict(self.settings), "moves": [*self._moves]}

    def diagram(self) -> Diagram:
        return self.game.draw(self)

    def title(self) -> str:
        return f"{self.game.say('title')} ({self.game.variant(self.settings)})"

    def status(self) -> str:
        if self.outcome:
            return self.outcome.reason
        return say("to_move", seat=self.game.seat_name(self.position.mover))

    def __copy__(self) -> "Match":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    def __str__(self) -> str:
        return f"{self.title()}\n{terminal.render(self.diagram())}\n{self.status()}"

    def __repr__(self) -> str:
        return f"<Match {self.title()} after {len(self._moves)} moves>"

    def _repr_svg_(self) -> str:
        return svg.render(self.diagram())
