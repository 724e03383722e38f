"""The coach's answers, in the shape that pages want."""

from pebblelab import catalog
from pebblelab.activities import Activity
from pebblelab.coach import hints, lessons, puzzles
from pebblelab.coach import review as reviews
from pebblelab.coach.scenes import draw_scene, locate
from pebblelab.core.advice import Slide
from pebblelab.core.game import Game
from pebblelab.core.match import Match
from pebblelab.web.view import Json, diagram_view, match_view

# Where play can go on for ever, lasting this many plies counts as holding the draw.
LONG_ENOUGH = 30


def hint(match: Match, step: int) -> Json:
    found = hints.hint(match, step)
    shown = {"outlook": found.outlook, "advice": found.advice, "region": found.region}
    return shown | {"sketch": found.sketch and diagram_view(found.sketch), "move": found.move}


def review(match: Match) -> Json:
    found = reviews.review(match)
    turn = found.turning_point
    return {
        "strip": [
            {"leader": leader, "text": reviews.standing(match, leader)} for leader in found.leaders
        ],
        "mistakes": [vars(mistake) for mistake in found.mistakes],
        "turning_ply": turn and turn.ply,
        "summary": found.summary,
    }


def puzzle(wanted: Json) -> Json:
    """A puzzle without its answers, and the tool to answer with, if it takes one."""
    found = _puzzle(wanted)
    needed = (
        tool.name
        for tool in found.match.diagram().tools
        if tool.move and tool.picks and found.solutions[0].startswith(tool.move.split("{")[0])
    )
    return {"view": match_view(found.match), "prompt": found.prompt, "tool": next(needed, None)}


def attempt(wanted: Json, move: str) -> Json:
    """The seed gives the same puzzle again, so nothing has to be stored."""
    found = _puzzle(wanted)
    after = found.match.copy()
    after.play(move)
    return {"result": _result(found, after), "view": match_view(after)}


def lesson(activity: Activity) -> Json:
    found, game = lessons.lesson(activity), catalog.find(activity.game)
    slides = [_slide(game, slide) for slide in found.slides]
    return {"answer": found.answer, "winner": found.winner, "slides": slides}


def choices(activity: Activity) -> Json:
    """The boards to test a claim on, and the kinds of puzzle."""
    usual = activity.new_match()
    others = [usual.settings | change for change in lessons.lesson(activity).other_boards]
    boards = [
        {"settings": settings, "label": usual.game.variant(settings)}
        for settings in (usual.settings, *others)
    ]
    long_enough = LONG_ENOUGH if usual.start.CAN_REPEAT else None
    return {"boards": boards, "kinds": puzzles.kinds(usual.game), "long_enough": long_enough}


def _puzzle(wanted: Json) -> puzzles.Puzzle:
    game, settings = catalog.find(wanted["game"]), wanted["settings"]
    return next(puzzles.puzzles(game, settings, 1, wanted["seed"], wanted["kind"], wanted["grade"]))


def _result(puzzle: puzzles.Puzzle, after: Match) -> str:
    if not puzzle.accepts(after.moves[-1]):
        return "wrong"
    if not after.outcome and any(puzzle.match.after([move]).outcome for move in puzzle.solutions):
        return "slow"
    return "right" if len(puzzle.solutions) == 1 else "right_too"


def _slide(game: Game, slide: Slide) -> Json:
    diagram = draw_scene(game, slide.scene)
    corners = [locate(diagram, name) for name in slide.close_up.split()]
    return {"text": slide.text, "diagram": diagram_view(diagram), "close_up": corners}
