"""Checkpoints, whatever their game."""

import pytest

from pebblelab import solving
from pebblelab.core.budget import Budget
from pebblelab.core.checkpoint import Checkpoint
from tests.damage import match_after
from tests.stopping import stopped_after


@pytest.mark.parametrize(
    ("game", "moves", "settings"),
    [
        ("avoid-three", "e4 a1", {"size": "7x9"}),
        ("in-a-row", "c3 a1 b4 c2", {"size": "5x6", "k": 4}),
        ("angel", "f4 d4", {"size": "7x8", "diagonals": False}),
    ],
)
def test_the_positions_after_each_move_can_share_a_checkpoint(game, moves, settings, tmp_path):
    def values(budget):
        answer = solving.solve(match, budget, all_moves=True)
        return answer.value, {move: verdict.value for move, verdict in answer.moves.items()}

    match, whole = match_after(game, moves, **settings), Budget(fresh=True)
    expected, checkpoint = values(whole), Checkpoint(tmp_path / "work", match.record())
    for share in (0.01, 0.5):
        _, found = values(stopped_after(whole.meter.nodes * share, checkpoint))
        assert all(value in ("unknown", expected[1][move]) for move, value in found.items())
    assert values(Budget(fresh=True, checkpoint=checkpoint)) == expected
