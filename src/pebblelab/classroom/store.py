"""The rooms' SQLite file, and the one way to change a room."""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import fields
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from sqlite3 import Row
from typing import Any

from pebblelab import catalog
from pebblelab.classroom.records import KINDS, Record, Sitter, Table
from pebblelab.classroom.room import Change, Room
from pebblelab.core.database import DAMAGED, Database, StorageError
from pebblelab.core.errors import BadInput
from pebblelab.core.match import Match

FILE_NAME = "rooms.sqlite"
MIGRATIONS = (
    """
    CREATE TABLE records (
        room TEXT NOT NULL,
        kind TEXT NOT NULL,  -- the name of a class in records.py
        id TEXT NOT NULL,
        body TEXT NOT NULL,  -- its fields, as JSON
        saved REAL NOT NULL,
        UNIQUE (room, kind, id)
    )
    """,
)
# An upsert keeps the rowid, so that records come back in the order in which they were made.
PUT = """
    INSERT INTO records VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (room, kind, id) DO UPDATE SET body = excluded.body, saved = excluded.saved
"""
DROP = "DELETE FROM records WHERE room = ? AND kind = ? AND id = ?"
KINDS_BY_NAME = {kind.__name__: kind for kind in KINDS}


class Store:
    """Every room, in memory and on disk. The two agree whenever no change is under way."""

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder / FILE_NAME, MIGRATIONS)
        try:
            self.rooms = self._load()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def changing(self, room: Room) -> Iterator[list[Change]]:
        """Store all that is done to the room inside, or take it all back and raise.

        The list that is given holds the changes afterwards.
        """
        try:
            yield room.journal
            if room.journal:
                self._save(room)
        except BaseException:
            room.take_back()
            raise
        room.journal = []

    def delete(self, room: Room) -> None:
        """Overwrite the room in the file, and empty the log, which holds older copies."""
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM records WHERE room = ?", (room.code,))
        del self.rooms[room.code]
        with suppress(StorageError), self._database.transaction() as sql:
            sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._database.close()

    def _save(self, room: Room) -> None:
        if room.touched and self.rooms.get(room.code) is not room:
            raise BadInput("This room has been deleted.")
        now = time.time()
        with self._database.transaction() as sql:
            for change in room.journal:
                key = (room.code, type(change.record).__name__, str(change.record.id))
                if change.new:
                    sql.execute(PUT, (*key, encode(change.new), now))
                else:
                    sql.execute(DROP, key)
        room.touched = now
        self.rooms[room.code] = room

    def _load(self) -> dict[str, Room]:
        with self._database.transaction() as sql:
            sql.execute("PRAGMA secure_delete = ON")
            rows = sql.execute("SELECT * FROM records ORDER BY room, rowid").fetchall()
        try:
            return {code: restore(code, [*own]) for code, own in groupby(rows, itemgetter("room"))}
        except (ValueError, TypeError, KeyError, AttributeError):
            raise StorageError(DAMAGED.format(path=self._database.path)) from None


def encode(record: Record) -> str:
    body = {field.name: getattr(record, field.name) for field in fields(record)}
    return json.dumps(body, default=Match.record)


def decode(kind: str, text: str) -> Record:
    body: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in json.loads(text).items()
    }
    if KINDS_BY_NAME[kind] is Table:
        body["sitters"] = tuple(Sitter(*sitter) for sitter in body["sitters"])
        body["match"] = catalog.open_record(body["match"])
    return KINDS_BY_NAME[kind](**body)


def restore(code: str, rows: Sequence[Row]) -> Room:
    """Raises KeyError if a record that others point to is missing."""
    records = (decode(row["kind"], row["body"]) for row in rows)
    room = Room(code, records, touched=max(row["saved"] for row in rows))
    seated = {device for table in room.tables.values() for device in table.devices}
    if room.controls.step not in room.steps or not seated <= room.devices.keys():
        raise KeyError(code)
    return room
