"""How much one client may ask for.

A client is a browser, known by its cookie. A cookie is easily dropped, so each address has a
limit too, which is wide enough for a whole class behind one router.
"""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from fastapi import HTTPException

from pebblelab.core.words import Words

REMEMBERED = 10_000

say = Words("pebblelab.web", "classroom")


class Client(NamedTuple):
    address: str
    device: str | None


@dataclass(frozen=True)
class Rate:
    """So much at once, and then so much a second."""

    burst: float
    per_second: float


class Allowance:
    """A token bucket for each client and each address. Spending may run into a short debt."""

    def __init__(
        self, client: Rate, address: Rate, refusal: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._client, self._address, self._refusal, self._clock = client, address, refusal, clock
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def require(self, client: Client) -> None:
        if any(self._level(key, rate) < 1 for key, rate in self._keys(client)):
            raise HTTPException(429, say(f"limits.{self._refusal}"), {"retry-after": "10"})

    def spend(self, client: Client, amount: float = 1) -> None:
        for key, rate in self._keys(client):
            level = max(self._level(key, rate) - amount, -rate.burst / 2)
            self._buckets[key] = level, self._clock()
            self._buckets.move_to_end(key)
        while len(self._buckets) > REMEMBERED:
            self._buckets.popitem(last=False)

    def take(self, client: Client) -> None:
        self.require(client)
        self.spend(client)

    def _keys(self, client: Client) -> list[tuple[Hashable, Rate]]:
        own = [(client, self._client)] if client.device else []
        return [(client.address, self._address), *own]

    def _level(self, key: Hashable, rate: Rate) -> float:
        level, then = self._buckets.get(key, (rate.burst, self._clock()))
        return min(rate.burst, level + (self._clock() - then) * rate.per_second)


class Slots:
    """How many of something a client, and an address, may hold at one time."""

    def __init__(self, client: int, address: int, refusal: str) -> None:
        self._client, self._address, self._refusal = client, address, refusal
        self._held = Counter[Hashable]()

    @contextmanager
    def held(self, client: Client) -> Iterator[None]:
        own_are_full = client.device and self._held[client] >= self._client
        if own_are_full or self._held[client.address] >= self._address:
            raise HTTPException(429, say(f"limits.{self._refusal}"))
        self._held.update((client, client.address))
        try:
            yield
        finally:
            self._held -= Counter((client, client.address))


class Limits:
    def __init__(self) -> None:
        self.requests = Allowance(Rate(200, 30), Rate(2000, 300), "too_fast")
        self.messages = Allowance(Rate(60, 15), Rate(4000, 2000), "too_fast")
        self.wrong_codes = Allowance(Rate(10, 0.1), Rate(60, 0.5), "wrong_codes")
        self.joins = Allowance(Rate(10, 0.2), Rate(400, 0.5), "too_fast")
        self.rooms = Allowance(Rate(20, 0.02), Rate(20, 0.02), "rooms")
        self.solver_seconds = Allowance(Rate(60, 0.4), Rate(240, 0.9), "thinking")
        self.jobs = Slots(3, 40, "thinking")
        self.sockets = Slots(12, 1000, "sockets")

    @contextmanager
    def thinking(self, client: Client) -> Iterator[None]:
        self.solver_seconds.require(client)
        with self.jobs.held(client):
            started = time.monotonic()
            try:
                yield
            finally:
                self.solver_seconds.spend(client, time.monotonic() - started)
