"""In a Row on paper."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import cast

from pebblelab.core.grid import Board, Cell
from pebblelab.core.match import Match
from pebblelab.core.paper import Paper, Rule
from pebblelab.core.words import Words
from pebblelab.games.in_a_row.rules import InARow

LONGEST_ROW_DRAWN = 5

say = Words(__package__, "paper")


def rules(match: Match) -> list[Rule]:
    model = _model(match)
    board, k = _position(model).board, _position(model).k
    needed = _position(match).k

    def rule(key: str, xs: Sequence[Cell], os: Sequence[Cell]) -> Rule:
        cells = filter(None, chain.from_iterable(zip_longest(xs, os)))
        drawn = say("rules.drawn_with", k=k) if k != needed and key == "straight" else ""
        played = model.after(map(board.name, cells))
        return Rule(say(f"rules.{key}", k=needed) + drawn, (played.diagram(),))

    row = range(k)
    above = [(x, 2) for x in range(k - 1)]
    shown = [
        rule("turns", [(0, 0)], [(2, 1)]),
        rule("straight", [(x, 0) for x in row], above),
        rule("slant", [(x, x) for x in row], [(x, 0) for x in row[1:]]),
    ]
    if not isinstance(board, Board):
        return [*shown, rule("gap", [(x, 0) for x in (*row[:-1], k)], [*above, (k - 1, 0)])]
    # Marks in staggered pairs never make three in a row.
    xs = [(x, y) for x, y in board.cells() if (x // 2 + y) % 2 == 0]
    return [*shown, rule("cat", xs, [cell for cell in board.cells() if cell not in xs])]


def _model(match: Match) -> Match:
    """The match itself if it has room for every picture and is small enough to draw."""
    board, k = _position(match).board, _position(match).k
    k = min(max(k, 3), LONGEST_ROW_DRAWN)
    fits = not isinstance(board, Board) or all(
        k <= side <= LONGEST_ROW_DRAWN for side in (board.rows, board.cols)
    )
    return Match(match.game, {"size": str(board) if fits else k, "k": k})


def example(match: Match) -> Match:
    """Each side fills its own end of the board and never looks at the other's."""
    board, k = _position(match).board, min(_position(match).k, LONGEST_ROW_DRAWN)
    corner = Board(min(board.rows, 7), min(board.cols, 7)) if isinstance(board, Board) else None
    game = Match(match.game, {"size": str(corner or board), "k": k})
    cells = (corner or Board(3, k + 1)).cells()
    if corner and corner.cols < k:
        cells.sort()
    while not game.outcome:
        game.play(_position(game).board.name(cells.pop(0 if game.turn == "X" else -1)))
    return game


def tell(match: Match) -> str:
    return say("tell", seat=cast(InARow, match.previous).mover, cell=match.moves[-1])


def _position(match: Match) -> InARow:
    return cast(InARow, match.position)


PAPER = Paper(say, rules, example, tell)
