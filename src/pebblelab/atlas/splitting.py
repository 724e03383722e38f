"""A hard board as a tree of sub-positions, whose values add up to its own."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pebblelab.core.grid import Board
from pebblelab.core.match import Match
from pebblelab.core.verdict import OPPOSITE, Value

BEST_FIRST: tuple[Value, ...] = ("win", "unknown", "draw", "loss")


@dataclass(eq=False)
class Node:
    """A position. `known` holds the values found so far, by the moves that lead to them."""

    match: Match
    known: dict[str, Value]
    children: list["Node"] = field(default_factory=list)
    tried: bool = False

    def __post_init__(self) -> None:
        self.key = " ".join(self.match.moves)

    def value_for(self, seat: str) -> Value:
        if outcome := self.match.outcome:
            return "draw" if outcome.winner is None else "win" if outcome.winner == seat else "loss"
        mover = self.match.position.mover
        value = self.known.get(self.key, "unknown")
        if value == "unknown" and self.children:
            value = min((child.value_for(mover) for child in self.children), key=BEST_FIRST.index)
        return value if seat == mover else OPPOSITE[value]

    @property
    def value(self) -> Value:
        return self.value_for(self.match.position.mover)

    def open_nodes(self) -> Iterator["Node"]:
        """The positions whose values still matter, level by level."""
        level = [self]
        while level := [node for node in level if node.value == "unknown"]:
            yield from level
            level = [child for node in level for child in node.children]

    def split(self) -> None:
        """Values add up only between two players."""
        if not self.children and len(self.match.position.still_in) == 2:
            moves = distinct_moves(self.match)
            self.children = [Node(self.match.after([move]), self.known) for move in moves]


def distinct_moves(match: Match) -> list[str]:
    """One move of each set that the position's symmetry makes alike, from the middle outwards."""
    diagram, moves = match.diagram(), match.position.candidates()
    board = diagram.sheet
    if not isinstance(board, Board) or not match.game.symmetric:
        return list(moves)
    index = {board.name(cell): board.index(cell) for cell in board.cells()}
    glyphs = {index[spot.name]: spot.glyph for spot in diagram.spots if spot.name in index}
    keeping = [s for s in board.symmetries() if all(glyphs.get(s[i]) == glyphs[i] for i in glyphs)]

    def off_centre(move: str) -> int:
        x, y = board.parse(move)
        return (2 * x + 1 - board.cols) ** 2 + (2 * y + 1 - board.rows) ** 2

    cells = [m for m in moves if m in index and index[m] == min(s[index[m]] for s in keeping)]
    return [move for move in moves if move not in index] + sorted(cells, key=off_centre)
