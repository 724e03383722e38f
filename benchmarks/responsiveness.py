"""How quickly the first page and the computer's moves come, starting with no kernel compiled.

    python benchmarks/responsiveness.py

Times are by the clock, over HTTP. Exits with status 1 if a target is missed.
"""

import re
import threading
import time
from contextlib import suppress
from random import Random

import psutil
from served import App, Json, exit_if_missed, fresh_app, report

from pebblelab import catalog
from pebblelab.activities import ACTIVITIES
from pebblelab.core.match import Match

LARGE = (
    ("in-a-row", {"size": "5x6", "k": 4}, 0),
    ("in-a-row", {"size": "15x15", "k": 5}, 0),
    ("in-a-row", {"size": "100x100", "k": 100}, 3000),
    ("in-a-row", {"size": "infinite", "k": 5}, 0),
    ("avoid-three", {"size": "9x11"}, 0),
    ("avoid-three", {"size": "99x99"}, 0),
    ("avoid-three", {"size": "100x100", "players": 26}, 0),
    ("angel", {"size": "35x35"}, 0),
    ("angel", {"size": "27x27"}, 0),
    ("angel", {"size": "100x100"}, 0),
    ("fingers", {"fingers": 20, "splits": "any"}, 0),
)
"""A game, its settings, and how many random moves to start after."""
DEFAULT_PLIES, LARGE_PLIES = 30, 8


class MemoryGauge(threading.Thread):
    """The peak of the server and all its descendants together."""

    def __init__(self, app: App) -> None:
        super().__init__(daemon=True)
        self.app, self.peak_mb = app, 0.0

    def run(self) -> None:
        while self.app.process.is_running():
            with suppress(psutil.NoSuchProcess):
                used = sum(process.memory_info().rss for process in self.app.family())
                self.peak_mb = max(self.peak_mb, used / 2**20)
            time.sleep(0.25)


def load_first_page(app: App) -> None:
    """The shell, all that it names, the modules that those import, and their data."""
    wanted, seen = ["/", "/api/v1/catalog", "/api/v1/words/home", "/api/v1/games"], set()
    while wanted:
        if (path := wanted.pop()) not in seen:
            seen.add(path)
            page = app.client.get(path).raise_for_status()
            links = re.findall(r'(?:href=|src=|from )"([./][^"]+)"', page.text)
            wanted += [page.url.join(link).path for link in links]


def slowest_move(app: App, match: Match, plies: int) -> float:
    """The best computer plays each of the first two seats in turn, against an easy one."""
    times = []
    for best in match.seats[:2]:
        game = app.post("/games", match.record() | {"players": {best: "best", "others": "easy"}})
        while game["turn"] and len(game["moves"]) < len(match.moves) + plies:
            seconds, game = app.timed(
                f"/games/{game['id']}/computer", {"revision": game["revision"]}
            )
            times.append(seconds)
    return max(times)


def scattered(game: str, settings: Json, count: int) -> Match:
    match = catalog.open_match(game, settings)
    return match.after(Random(1).sample(match.position.candidates(), count))


def main() -> None:
    with fresh_app() as app:
        load_first_page(app)
        report("First page", time.perf_counter() - app.launched, "s", 3)
        print(f"The server has used {sum(app.process.cpu_times()[:2]):.2f} s of CPU")
        gauge = MemoryGauge(app)
        gauge.start()
        for activity in ACTIVITIES:
            seconds = slowest_move(app, activity.new_match(), DEFAULT_PLIES)
            report(f"Slowest move: {activity.title}", seconds, "s", 1)
        for match in (scattered(*board) for board in LARGE):
            report(f"Slowest move: {match.title()}", slowest_move(app, match, LARGE_PLIES), "s", 3)
        report("Peak memory", gauge.peak_mb, "MB", 1000)
    exit_if_missed()


if __name__ == "__main__":
    main()
