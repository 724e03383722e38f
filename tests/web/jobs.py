"""Jobs for the workers' tests."""

import os
import time

from pebblelab.core.budget import Budget
from pebblelab.core.errors import BadInput


def identify():
    return os.getpid(), os.nice(0)


def identify_slowly(watch):
    return identify()


def status(match):
    print("A library's chatter must not corrupt the answer.")
    return match.status()


def refuse():
    raise BadInput("Not like that.")


def crash():
    os._exit(1)


def search_for_ever(watch):
    budget = Budget(watch=watch)
    budget.meter.status = str(os.getpid())
    while True:
        time.sleep(0.01)
        budget.spend(1)


def hang(watch):
    """Reports once, and then never looks whether it was cancelled."""
    time.sleep(0.3)
    Budget(watch=watch).spend(1)
    time.sleep(600)
