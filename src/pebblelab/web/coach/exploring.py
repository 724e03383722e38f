"""The explorer's jobs: the value of every move, the game's own insight, proofs and the atlas."""

from base64 import b64encode
from collections.abc import Callable

from pebblelab import proving, solving
from pebblelab.atlas import shipped
from pebblelab.coach.patience import is_small, patience
from pebblelab.core import proof_file
from pebblelab.core.advice import Map
from pebblelab.core.budget import Budget, Meter
from pebblelab.core.match import Match
from pebblelab.core.verdict import UNKNOWN, Verdict
from pebblelab.web.view import Json

# Short, since a glance shares its workers with the computer's moves. A small board seldom
# needs its longer limit, which keeps a busy machine from leaving easy values unknown.
GLANCE_SECONDS, SMALL_BOARD_SECONDS = 0.4, 3.0

Watch = Callable[[Meter], None]


def glance(match: Match) -> Json:
    """What can be told at once. `solve` goes on where this leaves values unknown."""
    insight = match.game.coach().advice.insight(match)
    dangers = [vars(each) | {"lines": [*map(vars, each.lines)]} for each in insight.dangers]
    found = _values(match, _briefly(match))
    return found | {"dangers": dangers, "map": insight.map and _map(match, insight.map)}


def solve(match: Match, seconds: float, watch: Watch) -> Json:
    return _values(match, Budget(seconds, watch=watch))


def prove(match: Match, seconds: float, watch: Watch) -> str:
    """The proof file, in Base64."""
    budget = Budget(seconds, watch=watch)
    verdict = UNKNOWN if match.outcome else solving.judge(match.game, match.position, budget)
    return b64encode(proof_file.pack(proving.prove(match, verdict, budget))).decode()


def atlas() -> list[Json]:
    return [vars(chart) for chart in shipped.charts()]


def _briefly(match: Match) -> Budget:
    seconds = SMALL_BOARD_SECONDS if is_small(match) else GLANCE_SECONDS
    return patience(match, seconds, seconds)


def _values(match: Match, budget: Budget) -> Json:
    answer = solving.solve(match, budget, all_moves=True)
    value, moves = answer.value, answer.moves or {}
    # The position's own verdict speaks for the move that keeps it and, if it is lost, for all.
    for move in moves if value == "loss" else [answer.move]:
        if value and move and moves.get(move, UNKNOWN).value == "unknown":
            moves[move] = Verdict(value)
    claim = proving.who_wins(match, value) if value and value != "unknown" else None
    return answer.to_json() | {"claim": claim}


def _map(match: Match, chart: Map) -> Json:
    game, budget = match.game, _briefly(match)

    def cell(settings: Json) -> Json:
        verdict = solving.judge(game, game.start(**settings), budget)
        return {"settings": settings, "value": verdict.value, "plies": verdict.plies}

    return vars(chart) | {"cells": [[*map(cell, row)] for row in chart.cells]}
