"""How quickly the app answers, starting with no kernel compiled.

    python benchmarks/responsiveness.py

Exits with status 1 if a target is missed.
"""

import os
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any

import httpx
import psutil

from pebblelab import catalog
from pebblelab.activities import ACTIVITIES
from pebblelab.core.match import Match
from pebblelab.search.kernels import CACHE_VARIABLE

LARGE = (
    ("in-a-row", {"size": "15x15", "k": 5}, 0),
    ("in-a-row", {"size": "100x100", "k": 100}, 3000),
    ("avoid-three", {"size": "9x11"}, 0),
    ("avoid-three", {"size": "100x100", "players": 26}, 0),
    ("angel", {"size": "35x35"}, 0),
    ("angel", {"size": "27x27"}, 0),
    ("angel", {"size": "100x100"}, 0),
    ("fingers", {"fingers": 20, "splits": "any"}, 0),
)
"""A game, its settings, and how many random moves to start after."""
LONG_SOLVE = {"game": "avoid-three", "settings": {"size": "11x11"}, "seconds": 300}
PLIES = 8
ROUNDS = 60

missed = []


def report(what: str, figure: float, unit: str, target: float) -> None:
    print(f"{what:62} {figure:8.2f} {unit:2}  (target {target:g})", flush=True)
    if figure > target:
        missed.append(what)


def as_installed(folder: str) -> dict[str, str]:
    """An environment with Python's bytecode in place, as pip leaves it, but with no kernel."""
    env = os.environ | {CACHE_VARIABLE: folder, "PYTHONPYCACHEPREFIX": folder}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    modules = "pebblelab.cli.app, pebblelab.web.app, pebblelab.web.server, numba"
    subprocess.run([sys.executable, "-c", f"import {modules}"], env=env, check=True)
    return env


@contextmanager
def serving(folder: str, env: dict[str, str]) -> Iterator[tuple[httpx.Client, psutil.Process]]:
    command = [sys.executable, "-m", "pebblelab", "--no-browser", "--port=0", "--data-dir", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
        try:
            address = re.findall(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=address, timeout=300, trust_env=False) as client:
                yield client, psutil.Process(server.pid)
        finally:
            server.send_signal(signal.SIGINT)


class MemoryGauge(threading.Thread):
    """The peak of the server and all its descendants together, compilers included."""

    def __init__(self, server: psutil.Process) -> None:
        super().__init__(daemon=True)
        self.server, self.peak_mb = server, 0.0

    def run(self) -> None:
        while self.server.is_running():
            with suppress(psutil.NoSuchProcess):
                family = [self.server, *self.server.children(recursive=True)]
                self.peak_mb = max(self.peak_mb, sum(p.memory_info().rss for p in family) / 2**20)
            time.sleep(0.25)


def load_first_page(client: httpx.Client) -> None:
    """The shell, all that it names, the modules that those import, and their data."""
    wanted, seen = ["/", "/api/v1/catalog", "/api/v1/words/home", "/api/v1/games"], set()
    while wanted:
        if (path := wanted.pop()) not in seen:
            seen.add(path)
            page = client.get(path).raise_for_status()
            links = re.findall(r'(?:href=|src=|from )"([./][^"]+)"', page.text)
            wanted += [page.url.join(link).path for link in links]


def post(client: httpx.Client, path: str, body: dict[str, Any]) -> dict[str, Any]:
    return client.post(f"/api/v1{path}", json=body).raise_for_status().json()


def move_times(client: httpx.Client, match: Match) -> list[float]:
    """The best computer plays every other move, against an easy one."""
    times = []
    for best in match.seats[:2]:
        players = {best: "best", "others": "easy"}
        game = post(client, "/games", match.record() | {"players": players})
        while game["turn"] and len(game["moves"]) < len(match.moves) + PLIES:
            began = time.perf_counter()
            game = post(client, f"/games/{game['id']}/computer", {"revision": game["revision"]})
            times.append(time.perf_counter() - began)
    return times


def scattered(game: str, settings: dict[str, Any], count: int) -> Match:
    match = catalog.open_match(game, settings)
    return match.after(Random(1).sample(match.position.candidates(), count))


def round_time(client: httpx.Client) -> float:
    """The median time of a child's move and the computer's reply."""
    times = []
    for _ in range(ROUNDS):
        game = post(client, "/games", {"game": "in-a-row", "players": {"O": "best"}})
        began = time.perf_counter()
        post(client, f"/games/{game['id']}/move", {"revision": 0, "move": "a1"})
        post(client, f"/games/{game['id']}/computer", {"revision": 1})
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def slowdown_under_a_long_solve(client: httpx.Client) -> float:
    with client.stream("POST", "/api/v1/solve", json=LONG_SOLVE) as solve:
        lines = solve.raise_for_status().iter_lines()
        next(line for line in lines if re.search(r'"nodes": \d{7}', line))
        during = round_time(client)
    time.sleep(1)
    usual = round_time(client)
    print(f"A move and its reply: {usual * 1000:.1f} ms, and {during * 1000:.1f} ms during a solve")
    return during / usual


def measure(folder: str) -> None:
    env, began = as_installed(folder), time.perf_counter()
    with serving(folder, env) as (client, server):
        load_first_page(client)
        report("First page", time.perf_counter() - began, "s", 3)
        print(f"The server has used {sum(server.cpu_times()[:2]):.2f} s of CPU")
        gauge = MemoryGauge(server)
        gauge.start()
        for activity in ACTIVITIES:
            slowest = max(move_times(client, activity.new_match()))
            report(f"Slowest move: {activity.title}", slowest, "s", 1)
        report("Peak memory on the default boards", gauge.peak_mb, "MB", 500)
        for match in (scattered(*board) for board in LARGE):
            report(f"Slowest move: {match.title()}", max(move_times(client, match)), "s", 3)
        report("Move time during a long solve", slowdown_under_a_long_solve(client), "x", 2)
        report("Peak memory", gauge.peak_mb, "MB", 1000)


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        measure(folder)
    if missed:
        sys.exit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
