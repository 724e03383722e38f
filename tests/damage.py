"""Random changes to a proof, for showing that no false claim gets past a checker."""

import json
from dataclasses import replace

import pebblelab
from pebblelab import catalog, proving, solving
from pebblelab.core.budget import Budget
from pebblelab.core.errors import InvalidProof
from pebblelab.core.proof import Argument


def proof_of(match):
    return proving.prove(match, solving.judge(match.game, match.position, Budget()), Budget())


def with_body(proof, change):
    body = json.loads(json.dumps(proof.argument.body))
    change(body)
    return replace(proof, argument=Argument(proof.argument.method, body))


def is_accepted(proof):
    try:
        return bool(proving.check(proof))
    except InvalidProof:
        return False


def lists_in(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    found = [listed for item in inner for listed in lists_in(item)]
    return [value, *found] if isinstance(value, list) and value else found


def mutated(proof, dice):
    """The proof with another claim or position, and often with a few entries changed."""

    def change(body):
        for _ in range(dice.randrange(3)):
            if lists := lists_in(body):
                listed = dice.choice(lists)
                place = dice.randrange(len(listed))
                if type(listed[place]) is int:
                    listed[place] ^= 1 << dice.randrange(listed[place].bit_length() + 1)
                else:
                    listed[place : place + 1] = dice.choice([[], [dice.choice(listed)]])

    match = catalog.open_record(proof.record)
    for _ in range(dice.randrange(min(3, len(match.moves) + 1))):
        match.undo()
    for _ in range(dice.randrange(3)):
        if not match.outcome:
            match.play(dice.choice(match.position.candidates()))
    value = dice.choice([proof.value, "win", "loss", "draw"])
    return replace(with_body(proof, change), record=match.record(), value=value)


def false_claims_accepted(proofs, true_value, dice, tries):
    """Also makes sure that the changes are not all hopeless."""
    changed = [mutated(dice.choice(proofs), dice) for _ in range(tries)]
    accepted = [proof for proof in changed if is_accepted(proof)]
    assert 0 < len(accepted) < tries
    return [p for p in accepted if p.value != true_value(catalog.open_record(p.record).position)]


def match_after(game, moves, **settings):
    return pebblelab.new(game, **settings).after(moves.split())
