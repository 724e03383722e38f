"""`pebblelab play`."""

from collections.abc import Collection
from typing import Annotated

import typer

from pebblelab import catalog
from pebblelab.cli.options import GameName, Moves, with_settings
from pebblelab.coach.players import pick_move, read_level
from pebblelab.core.errors import BadInput, IllegalMove, quoted
from pebblelab.core.game import Level
from pebblelab.core.match import Match
from pebblelab.core.notation import tidy
from pebblelab.core.settings import Settings

EXAMPLES_SHOWN = 8


@with_settings
def play(
    game: GameName,
    computer: Annotated[
        list[str] | None, typer.Option(metavar="SEAT", help="Give a seat to the computer.")
    ] = None,
    level: Annotated[str, typer.Option(metavar="easy|medium|best", help="Its strength.")] = "best",
    seed: Annotated[int | None, typer.Option(help="Make its play repeatable.")] = None,
    moves: Moves = None,
    *,
    settings: Settings,
) -> None:
    """Play in the terminal."""
    match = catalog.open_match(game, settings, moves)
    computers = {_seat(match, name) for name in computer or ()}
    strength = read_level(level)
    print(f"{match}\nType a move, or undo, help or quit.")
    while match.turn:
        if match.turn not in computers:
            if not _persons_turn(match, computers):
                return
        elif not _somebody_objects(match, computers):
            _computers_turn(match, strength, seed)
        print(f"\n{match}")


def _seat(match: Match, name: str) -> str:
    for seat in match.seats:
        if tidy(name) == seat.lower():
            return seat
    raise BadInput(f"There is no seat {quoted(name)}. The seats are {', '.join(match.seats)}.")


def _computers_turn(match: Match, level: Level, seed: int | None) -> None:
    name, pick = match.game.seat_name(match.position.mover), pick_move(match, level, seed)
    label = " (a heuristic move, not a proven one)" if level == "best" and not pick.proven else ""
    match.play(pick.move)
    print(f"\n{name} plays {pick.move}{label}.")


def _persons_turn(match: Match, computers: Collection[str]) -> bool:
    """Ask until the match has changed. False if the player leaves."""
    while True:
        typed = _ask(f"{match.game.seat_name(match.position.mover)}> ")
        try:
            if typed in (None, "quit", "exit", "q"):
                return False
            if typed == "undo":
                _undo(match, computers)
                return True
            if typed in ("", "help", "?"):
                print("You could type: " + "  ".join(match.position.candidates()[:EXAMPLES_SHOWN]))
                continue
            match.play(str(typed))
            return True
        except IllegalMove as error:
            print(error)


def _somebody_objects(match: Match, computers: Collection[str]) -> bool:
    """Between two computers' moves, give the people a chance to move out of turn."""
    previous = match.previous
    people = set(match.position.may_interrupt()) - set(computers)
    if not people or not previous or previous.mover not in computers:
        return False
    while typed := _ask("Make a call, or press Enter to go on> "):
        try:
            move = match.position.parse(typed)
            if people.isdisjoint(match.position.who_may_play(move)):
                raise IllegalMove("It is not your turn.")
            match.play(move)
            return True
        except IllegalMove as error:
            print(error)
    return False


def _undo(match: Match, computers: Collection[str]) -> None:
    """Go back to a person's turn, because the computer would only move again."""
    match.undo()
    while match.moves and match.turn in computers:
        match.undo()


def _ask(prompt: str) -> str | None:
    try:
        return tidy(input(prompt))
    except EOFError:
        print()
        return None
