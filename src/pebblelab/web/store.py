"""The games that are played outside a room, kept in SQLite."""

import json
import secrets
import sqlite3
import threading
import time
from collections import OrderedDict
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pebblelab import catalog
from pebblelab.core.database import Database
from pebblelab.core.match import Match

MIGRATIONS = (
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        revision INTEGER NOT NULL,
        unfinished INTEGER NOT NULL,
        updated REAL NOT NULL,
        record TEXT NOT NULL,
        details TEXT NOT NULL
    );
    CREATE INDEX games_by_owner ON games (owner, unfinished, updated)
    """,
)
# Replaying a long match takes a while, so the ones in play are kept ready.
KEPT_READY = 64
DRAW = "draw"
PERSON = "person"


@dataclass(frozen=True)
class Table:
    """A match and those who sit at it. Its match is never changed, only replaced."""

    match: Match
    players: dict[str, str]
    """For each seat, PERSON or the computer's level."""
    earlier: dict[str, int] = field(default_factory=dict)
    """The score before this match, by seat and DRAW."""
    extra: dict[str, Any] = field(default_factory=dict)
    """Notes of the page that began the game."""
    guessing: bool | None = None
    """Whether some move at the best level was not proven, or None before the first of them.

    Once true it stays so, or it would betray a found win.
    """
    seed: int = field(default_factory=lambda: secrets.randbits(31))
    id: str = field(default_factory=lambda: secrets.token_urlsafe(9))
    revision: int = 0
    """Counts every change, so that a move made on an older board can be refused."""

    @property
    def score(self) -> dict[str, int]:
        score = {name: self.earlier.get(name, 0) for name in (*self.match.seats, DRAW)}
        if outcome := self.match.outcome:
            score[outcome.winner or DRAW] += 1
        return score


class Store:
    """Safe to use from any thread."""

    def __init__(self, path: Path) -> None:
        self._database = Database(path, MIGRATIONS)
        self._lock = threading.Lock()
        self._ready: OrderedDict[str, Table] = OrderedDict()

    def add(self, table: Table, owner: str) -> Table:
        with self._lock, self._database.transaction() as sql:
            sql.execute(
                "INSERT INTO games VALUES "
                "(:id, :owner, :revision, :unfinished, :updated, :record, :details)",
                _row(table) | {"owner": owner},
            )
        return self._kept(table)

    def get(self, game_id: str) -> Table | None:
        with self._lock, self._database.transaction() as sql:
            row = sql.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
        return row and self._table(row)

    def update(self, table: Table) -> Table | None:
        """Store the next revision, or answer None if another change came first."""
        changed = replace(table, revision=table.revision + 1)
        with self._lock, self._database.transaction() as sql:
            stored = sql.execute(
                "UPDATE games SET revision = :revision, unfinished = :unfinished, "
                "updated = :updated, record = :record, details = :details "
                "WHERE id = :id AND revision = :revision - 1",
                _row(changed),
            ).rowcount
        return self._kept(changed) if stored else None

    def unfinished(self, owner: str, skip: int, count: int) -> list[Table]:
        """Games with moves and no outcome, the latest first."""
        with self._lock, self._database.transaction() as sql:
            rows = sql.execute(
                "SELECT * FROM games WHERE owner = ? AND unfinished "
                "ORDER BY updated DESC LIMIT ? OFFSET ?",
                (owner, count, skip),
            ).fetchall()
        return [self._table(row) for row in rows]

    def delete(self, game_id: str) -> None:
        with self._lock, self._database.transaction() as sql:
            sql.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def _table(self, row: sqlite3.Row) -> Table:
        ready = self._ready.get(row["id"])
        if ready and ready.revision == row["revision"]:
            return ready
        match = catalog.open_record(json.loads(row["record"]))
        details = json.loads(row["details"])
        return self._kept(Table(match, **details, id=row["id"], revision=row["revision"]))

    def _kept(self, table: Table) -> Table:
        with self._lock:
            self._ready[table.id] = table
            self._ready.move_to_end(table.id)
            if len(self._ready) > KEPT_READY:
                self._ready.popitem(last=False)
        return table


def _row(table: Table) -> dict[str, Any]:
    details = ("players", "earlier", "extra", "guessing", "seed")
    return {
        "id": table.id,
        "revision": table.revision,
        "unfinished": bool(table.match.moves) and not table.match.outcome,
        "updated": time.time(),
        "record": json.dumps(table.match.record()),
        "details": json.dumps({name: getattr(table, name) for name in details}),
    }
