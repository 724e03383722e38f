"""Wording for children, kept in TOML files apart from the logic so that it can be translated."""

import tomllib
from functools import cached_property
from importlib.resources import files
from typing import Any

LANGUAGE = "en"


class Words:
    """The phrases in `words/<language>/<topic>.toml` of one package."""

    def __init__(self, package: str | None, topic: str) -> None:
        self._file = files(str(package)) / "words" / LANGUAGE / f"{topic}.toml"

    @cached_property
    def table(self) -> dict[str, Any]:
        return tomllib.loads(self._file.read_text(encoding="utf-8"))

    def __call__(self, key: str, /, **blanks: object) -> str:
        """The phrase under a dotted key, with its blanks filled in."""
        phrase: Any = self.table
        for part in key.split("."):
            phrase = phrase[part]
        return str(phrase).format(**blanks)
