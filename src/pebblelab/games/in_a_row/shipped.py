"""The proofs in data/, and how each is made."""

from collections.abc import Callable

from pebblelab.core.budget import Budget
from pebblelab.core.grid import Plane
from pebblelab.core.proof_file import Proof
from pebblelab.core.verdict import Verdict
from pebblelab.games.in_a_row.endless import book, prover
from pebblelab.games.in_a_row.rules import InARow


def infinite_board() -> Proof:
    record = {"game": "in-a-row", "settings": {"size": "infinite", "k": book.K}, "moves": []}
    argument = prover.prove(InARow(Plane(), book.K), Verdict("win"), Budget(fresh=True))
    return Proof(record, "win", argument)


PROOFS: dict[str, Callable[[], Proof]] = {book.FILE.name: infinite_board}
