"""The computer at a room's tables: the odd child's partner, a stand-in, and the champion."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from pebblelab.classroom import playing
from pebblelab.classroom.records import Table
from pebblelab.classroom.room import Room
from pebblelab.coach.players import pick_move
from pebblelab.core.database import StorageError
from pebblelab.core.errors import BadInput
from pebblelab.core.game import Level
from pebblelab.web.workers import WorkerLost, Workers

PAUSE_SECONDS = 0.7
# A child who may call the last move gets this long to start, and then this long to finish.
CALLING_SECONDS, POINTING_SECONDS = 4, 20
# How long the others wait for a tablet that has lost its connection.
PATIENCE_SECONDS = 30


class Computer:
    def __init__(self, room: Room, workers: Workers, do: Callable[..., None]) -> None:
        self._room, self._workers, self._do = room, workers, do
        self._turns: dict[int, asyncio.Task[None]] = {}
        self._not_before: dict[int, float] = {}
        self._stalled_since: dict[int, float] = {}

    def consider(self, table: Table) -> None:
        if table.id not in self._turns and playing.computer_is_due(self._room, table):
            self._turns[table.id] = asyncio.create_task(self._take_turn(table))

    def wait_for_call(self, table: Table) -> None:
        if table.id in self._turns and table.match.position.may_interrupt():
            self._not_before[table.id] = time.monotonic() + POINTING_SECONDS

    def look_around(self, now: float) -> None:
        """Stand in for those who have been gone too long, and retry any turn that failed."""
        tables = list(self._room.tables.values())
        self._stalled_since = {
            table.id: self._stalled_since.get(table.id, now)
            for table in tables
            if playing.awaited_device(self._room, table)
        }
        for table in tables:
            self.consider(table)
            if now - self._stalled_since.get(table.id, now) >= PATIENCE_SECONDS:
                with suppress(StorageError):
                    self._do(playing.stop_waiting, table)

    def stop(self) -> None:
        for turn in self._turns.values():
            turn.cancel()

    async def _take_turn(self, table: Table) -> None:
        level: Level = "best" if table is self._room.challenge else "easy"
        self._not_before[table.id] = time.monotonic() + self._courtesy(table)
        try:
            pick = await self._workers.quick(pick_move, table.match, level, table.id)
            while self._is_current(table) and time.monotonic() < self._not_before[table.id]:
                await asyncio.sleep(0.1)
            self._do(playing.computer_move, table, pick.move)
        except (WorkerLost, BadInput):
            return
        finally:
            del self._turns[table.id], self._not_before[table.id]
        if following := self._room.tables.get(table.id):
            self.consider(following)

    def _is_current(self, table: Table) -> bool:
        return self._room.tables.get(table.id) is table

    def _courtesy(self, table: Table) -> float:
        callers = map(table.sitter_in, table.match.position.may_interrupt())
        a_person_may_call = any(not self._room.computer_plays(table, each) for each in callers)
        return CALLING_SECONDS if a_person_may_call else PAUSE_SECONDS
