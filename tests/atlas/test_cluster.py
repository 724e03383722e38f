import csv
import multiprocessing
import socket
import subprocess

import psutil
import pytest

from tests.cli.running import COMMAND, run

distributed = pytest.importorskip("distributed")

BOARDS = ["avoid-three", "--rows", "2-7", "--cols", "2-7"]


def values(folder):
    rows = csv.DictReader((folder / "avoid-three.csv").read_text().splitlines())
    return {(int(row["rows"]), int(row["cols"])): row["value"] for row in rows}


def test_the_atlas_outlives_a_killed_worker(tmp_path):
    cluster = distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, distributed.Client(cluster) as client:
        victim = next(iter(client.run(lambda: multiprocessing.current_process().pid).values()))
        # A frozen worker still gets its share of the tasks, so it is sure to die holding one.
        psutil.Process(victim).suspend()
        command = [
            *COMMAND,
            "atlas",
            *BOARDS,
            "-o",
            tmp_path,
            "--scheduler",
            client.scheduler.address,
        ]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as atlas:
            assert "x" in atlas.stderr.readline()
            assert atlas.poll() is None
            psutil.Process(victim).kill()
            atlas.communicate(timeout=240)
    assert atlas.returncode == 0
    expected = {(r, c): "loss" for r in range(2, 8) for c in range(2, 8)}
    assert values(tmp_path) == expected | {(2, 2): "draw", (3, 3): "win"}


def test_a_missing_scheduler_is_a_plain_error(tmp_path):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        done = run("atlas", *BOARDS, "-o", tmp_path, "--scheduler", address)
    assert done.returncode == 2
    assert "Cannot reach" in done.stderr
