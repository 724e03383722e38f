"""Searches that stop part of the way, on any machine."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

from pebblelab import catalog, solving
from pebblelab.core.budget import Budget, OutOfTime
from pebblelab.core.checkpoint import Checkpoint

SAMPLES = Path(__file__).parent / "samples"


def stopped_after(nodes, checkpoint):
    def watch(meter):
        if meter.nodes > nodes:
            raise OutOfTime

    return Budget(checkpoint=checkpoint, watch=watch)


def with_and_without(sample, folder):
    """The answers to a sample checkpoint's query: from the checkpoint, and from nothing."""
    with ZipFile(SAMPLES / sample) as archive:
        record = json.loads(archive.read("header.json"))["query"]
    copy = Checkpoint(Path(shutil.copy(SAMPLES / sample, folder)), record)
    match = catalog.open_record(record)
    return [solving.solve(match, Budget(fresh=True, checkpoint=saved)) for saved in (copy, None)]
