"""How quickly hints, reviews and puzzles come on the default boards, with no kernel compiled at
first, and how much a long solve slows other players down.

    python benchmarks/coach.py

Times are by the clock, and the worst counts. Exits with status 1 if a target is missed.
"""

import re
import statistics
import subprocess
import sys
import time
from random import Random

from served import App, exit_if_missed, fresh_app, report

from pebblelab import catalog, computer_move
from pebblelab.activities import ACTIVITIES, Activity
from pebblelab.coach.puzzles import kinds
from pebblelab.core.match import Match

GAMES, LONGEST_GAME, PUZZLES = 3, 24, 20
LONG_SOLVE = {"game": "avoid-three", "settings": {"size": "11x11"}, "seconds": 300}
ROUNDS = 100


def childs_game(activity: Activity, seed: int) -> Match:
    dice, match = Random(seed), activity.new_match()
    while match.turn and len(match.moves) < LONGEST_GAME:
        match.play(computer_move(match, dice.choice(("easy", "medium")), seed))
    return match


def slowest_hint(app: App, games: list[Match]) -> float:
    asked = (match.at_ply(ply).record() for match in games for ply in range(len(match.moves)))
    return max(app.timed("/coach/hint", at | {"step": 1 + n % 4})[0] for n, at in enumerate(asked))


def slowest_review(app: App, games: list[Match]) -> float:
    return max(app.timed("/coach/review", match.record())[0] for match in games)


def puzzle_seconds(app: App, activity: Activity, kind: str) -> float:
    """The whole command, with its start-up."""
    command = [sys.executable, "-m", "pebblelab", "puzzles", activity.game, "--kind", kind]
    command += [f"--{name}={value}" for name, value in activity.settings.items()]
    began = time.perf_counter()
    subprocess.run(
        [*command, f"--count={PUZZLES}"], env=app.process.environ(), capture_output=True, check=True
    )
    return time.perf_counter() - began


def round_seconds(app: App) -> float:
    """The median time of a child's move and the computer's reply."""
    times = []
    for _ in range(ROUNDS):
        path = "/games/" + app.post("/games", {"game": "in-a-row", "players": {"O": "best"}})["id"]
        move, _ = app.timed(f"{path}/move", {"revision": 0, "move": "a1"})
        reply, _ = app.timed(f"{path}/computer", {"revision": 1})
        times.append(move + reply)
    return statistics.median(times)


def slowdown_under_a_long_solve(app: App) -> float:
    with app.client.stream("POST", "/api/v1/coach/solve", json=LONG_SOLVE) as solve:
        lines = solve.raise_for_status().iter_lines()
        next(line for line in lines if re.search(r'"nodes": \d{7}', line))
        during = round_seconds(app)
    time.sleep(1)
    usual = round_seconds(app)
    print(f"A move and its reply: {usual * 1000:.1f} ms, and {during * 1000:.1f} ms during a solve")
    return during / usual


def main() -> None:
    played = [[childs_game(activity, seed) for seed in range(GAMES)] for activity in ACTIVITIES]
    with fresh_app() as app:
        # Nobody asks for a hint before the workers have started.
        app.client.get(f"/api/v1/coach/lessons/{ACTIVITIES[0].key}").raise_for_status()
        for activity, games in zip(ACTIVITIES, played, strict=True):
            report(f"Slowest hint: {activity.title}", slowest_hint(app, games), "s", 0.5)
            report(f"Slowest review: {activity.title}", slowest_review(app, games), "s", 2)
            for kind in kinds(catalog.find(activity.game)):
                seconds = puzzle_seconds(app, activity, kind)
                report(f"{PUZZLES} puzzles: {activity.title}, {kind}", seconds, "s", 5)
        report("Move time during a long solve", slowdown_under_a_long_solve(app), "x", 2)
    exit_if_missed()


if __name__ == "__main__":
    main()
