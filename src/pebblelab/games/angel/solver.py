"""Who wins a position of Angels and Devils."""

from pebblelab.core.budget import Budget, workspace
from pebblelab.core.verdict import UNKNOWN, Verdict
from pebblelab.games.angel.dash import Dash
from pebblelab.games.angel.routes import Route, Routes
from pebblelab.games.angel.rules import Chase


def solve(position: Chase, budget: Budget) -> Verdict:
    board, diagonals = position.board, position.diagonals

    def make() -> list[Dash]:
        routes = Routes(board, diagonals)
        return [Dash(routes, 1), Dash(routes, 4)]

    cell = board.index(position.angel)
    for dash in workspace(("angel", board, diagonals), make):
        search = dash.stand if position.mover == "devil" else dash.step
        found = search(cell, position.closed, budget)
        if isinstance(found, Route):
            if position.mover == "devil":
                return Verdict("loss", "search", move=position.moves()[0])
            return Verdict("win", "search", move=board.name(board.cell_at(found.cell)))
    return UNKNOWN
