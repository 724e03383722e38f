"""Searching a position for either side's win. What is learned serves later positions too."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from pebblelab.core.budget import Budget, Meter, OutOfTime, drop_workspace, workspace
from pebblelab.games.angel.checker import Box
from pebblelab.games.angel.dash import widening
from pebblelab.games.angel.findings import Escape, Hold, Posts, write_guards
from pebblelab.games.angel.routes import Route, Routes
from pebblelab.games.angel.rules import Chase
from pebblelab.games.angel.sheet import Sheet, read
from pebblelab.games.angel.siege import Siege

# The searches take turns, which double in length from this many nodes.
FIRST_TURN = 500
BYTES_PER_ENTRY = 400


class OutOfMemory(OutOfTime):
    """The tables are as large as the budget allows."""


class TurnOver(Exception):
    """It is the other search's turn."""


def search(position: Chase, budget: Budget) -> Escape | Hold:
    """Raises OutOfTime, or OutOfMemory."""
    sheet, here, closed = read(position)
    tables = workspace(("angel", sheet.board, sheet.diagonals), lambda: Tables(sheet))
    her_move = position.mover == "angel"
    budget.spend()
    try:
        while not (found := tables.recall(here, closed, her_move)):
            tables.learn(here, closed, her_move, budget)
    except OutOfMemory:
        drop_workspace()
        raise
    return found


class Tables:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.box = sheet, Box(sheet.board.rows, sheet.board.cols)
        self.routes = Routes(sheet)
        self.dash = widening(self.routes)
        self.guards: defaultdict[int, list[tuple[int, Posts]]] = defaultdict(list)
        """Each cell's sets, with the proof that they belong to."""
        self.guard_count = 0

    def recall(self, here: int, closed: int, her_move: bool) -> Escape | Hold | None:
        routes = (self.routes.onwards if her_move else self.routes.at)(here, closed)
        if routes:
            fewest = min(route.steps for route in routes)
            return Escape("search", self.box, [route for route in routes if route.steps == fewest])
        answers = [self._guard(cell, closed) for cell in self._fronts(here, closed, her_move)]
        found = [answer for answer in answers if answer]
        return self._hold(found) if len(found) == len(answers) else None

    def learn(self, here: int, closed: int, her_move: bool, budget: Budget) -> None:
        """Search until `recall` has the answer."""
        siege = Siege(self.routes, self._fronts(here, closed, her_move), closed)
        nodes = FIRST_TURN

        def turn(length: int) -> Budget:
            return replace(budget, watch=self._watch(budget, budget.meter.nodes + length, siege))

        while True:
            with suppress(TurnOver):
                dash = self.dash.step if her_move else self.dash.stand
                if isinstance(dash(here, closed, turn(4 * nodes)), Route):
                    return
            with suppress(TurnOver):
                found = siege.run(turn(nodes))
                if not isinstance(found, Route):
                    self._keep(found)
                return
            nodes *= 2

    def _watch(self, budget: Budget, last_node: int, siege: Siege) -> Callable[[Meter], None]:
        room = budget.memory_mb * 2**20 / (BYTES_PER_ENTRY + self.sheet.board.area / 3)

        def watch(meter: Meter) -> None:
            if budget.watch:
                budget.watch(meter)
            if meter.nodes > last_node:
                raise TurnOver
            failures = sum([dash.count for dash in self.dash.searches])
            if self.routes.count + self.guard_count + siege.count + failures > room:
                raise OutOfMemory

        return watch

    def _fronts(self, here: int, closed: int, her_move: bool) -> list[int]:
        """Where she may stand at his next move."""
        return [s for s in self.sheet.steps[here] if not closed >> s & 1] if her_move else [here]

    def _keep(self, posts: Posts) -> None:
        for cell, sets in posts.items():
            self.guards[cell] += [(blocks, posts) for blocks in sets]
            self.guard_count += len(sets)

    def _guard(self, cell: int, closed: int) -> tuple[int, Posts] | None:
        """The one block that a set lacks, if any, and the set's proof."""
        still_open = ~closed
        lacking = ((blocks & still_open, posts) for blocks, posts in self.guards[cell])
        near = [found for found in lacking if found[0].bit_count() < 2]
        return min(near, key=lambda found: (bool(found[0]), len(found[1])), default=None)

    def _hold(self, answers: list[tuple[int, Posts]]) -> Hold:
        board = self.sheet.board

        def merged() -> Posts:
            posts: Posts = defaultdict(list)
            for _, proof in answers:
                for cell, sets in proof.items():
                    posts[cell] += sets
            return posts

        return Hold(
            "search",
            board.cells_in(answers[0][0]),
            pen=lambda: [board.cell_at(cell) for cell in merged()],
            argument=lambda: write_guards(self.box, merged()),
        )
