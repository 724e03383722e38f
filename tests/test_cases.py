"""Queries whose answers were computed by independent programs."""

import json
from pathlib import Path

import pytest

import pebblelab
from pebblelab import solving
from pebblelab.query import read_query

FILES = sorted((Path(__file__).parent / "cases").glob("*.jsonl"))


def observe(line):
    try:
        query = read_query({"seconds": "inf", "threads": 1} | line)
    except pebblelab.BadInput:
        return {"refused": True}
    answer = solving.solve(query.match, query.budget(), query.all_moves)
    keeping = [
        move for move, verdict in (answer.moves or {}).items() if verdict.value == answer.value
    ]
    assert not keeping or answer.move in keeping
    ending = {"winner": answer.outcome.winner} if answer.outcome else {}
    return vars(answer) | ending | {"good_moves": sorted(keeping)}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_known_answers(path):
    for case in map(json.loads, path.read_text().splitlines()):
        assert case["expect"].items() <= observe(case["query"]).items(), case["query"]
