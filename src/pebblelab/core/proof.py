"""A proof: a position, the value claimed for it, and an argument."""

from dataclasses import dataclass
from typing import Any

from pebblelab.core.errors import InvalidProof


@dataclass(frozen=True)
class Argument:
    """`method` names the kind of proof, and `body` holds its data as JSON values.

    A checker trusts nothing in the body. If it trips over a wrong type or a missing key, the
    proof is rejected as malformed.
    """

    method: str
    body: Any = None


def require(condition: object, reason: str) -> None:
    """A checker's one way of saying no. Unlike `assert`, it cannot be switched off."""
    if not condition:
        raise InvalidProof(reason)
