"""A page of answers for each activity, all of them from the solvers."""

from pebblelab import solving
from pebblelab.coach.lessons import lesson
from pebblelab.coach.scenes import draw_scene
from pebblelab.core.budget import Budget
from pebblelab.core.match import Match
from pebblelab.printing import verdicts
from pebblelab.printing.guide import reason
from pebblelab.printing.ink import picture
from pebblelab.printing.order import Order
from pebblelab.printing.pack import frames
from pebblelab.printing.subjects import Content, Subject

LONGEST_MAP = 21


def pages(subject: Subject, order: Order) -> Content:
    match, answer = subject.match, verdicts.verdict(subject.match)
    best = None if subject.activity or answer["value"] == "unknown" else verdicts.best_game(match)
    others = (subject.changed({"settings": change}) for change in subject.notes.get("others", ()))
    return {
        "verdict": answer,
        "reason": reason(subject, answer),
        "slides": _slides(subject),
        "best": frames(best) if best else None,
        "first_moves": verdicts.move_values(match),
        "map": _map(match),
        "extension": _extension(subject),
        "others": [verdicts.verdict(other) for other in others if other],
    }


def _slides(subject: Subject) -> list[Content]:
    return [
        {"text": slide.text, "picture": picture(draw_scene(subject.match.game, slide.scene))}
        for slide in (lesson(subject.activity).slides if subject.activity else ())
    ]


def _extension(subject: Subject) -> Content | None:
    note = subject.notes["extension"]
    if "answer" not in note:
        return None
    match = subject.changed(note) or subject.match
    return {
        "text": note["text"],
        "answer": note["answer"],
        "verdict": verdicts.verdict(match),
        "moves": verdicts.move_values(match) if match.moves else None,
    }


def _map(match: Match) -> Content | None:
    """The game's own table of positions, if it has one that fits on a page."""
    table = match.game.coach().advice.insight(match).map
    if table is None or len(table.columns) > LONGEST_MAP:
        return None
    budget = Budget(verdicts.SECONDS_FOR_EXTRAS)
    starts = [[match.game.start(**match.settings | cell) for cell in row] for row in table.cells]
    return vars(table) | {
        "cells": [
            [verdicts.badge(solving.judge(match.game, start, budget)) for start in row]
            for row in starts
        ]
    }
