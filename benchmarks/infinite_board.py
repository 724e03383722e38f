"""The infinite board's proof, play and coaching, and computer moves on the largest boards.

Run `python benchmarks/infinite_board.py`. Times are CPU time.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import pebblelab
from pebblelab import proving, solving
from pebblelab.coach.players import pick_move
from pebblelab.coach.review import review
from pebblelab.core import proof_file
from pebblelab.core.budget import Budget
from pebblelab.core.grid import Cell
from pebblelab.core.match import Match
from pebblelab.games.in_a_row.endless import book

GAMES = 10


def milliseconds(task: Callable[[], object]) -> float:
    began = time.process_time()
    task()
    return 1000 * (time.process_time() - began)


def report(name: str, times: list[float]) -> None:
    times.sort()
    print(f"{name:<44} median {times[len(times) // 2]:7.1f} ms, worst {times[-1]:7.1f} ms")


def game(x: str, o: str, seed: int) -> Match:
    match = pebblelab.new("in-a-row", size="infinite")
    while not match.outcome:
        match.play(pebblelab.computer_move(match, x if match.turn == "X" else o, seed))
    return match


def openings(matches: list[Match]) -> Iterator[Match]:
    return (match.at_ply(ply) for match in matches for ply in range(len(match.moves)))


def crowded(size: str, k: int, cells: list[Cell]) -> Match:
    match = pebblelab.new("in-a-row", size=size, k=k)
    for cell in cells:
        match.play(match.position.board.name(cell))
        if match.outcome:
            match.undo()
    return match


def main() -> None:
    report("Load the proof", [milliseconds(book.stored)])
    report("Check it", [milliseconds(lambda: proving.check(proof_file.read(book.FILE)))])
    report("Find it again", [milliseconds(lambda: book.opening(book.K, Budget()))])

    perfect = [game("best", o, seed) for seed in range(GAMES) for o in ("easy", "best")]
    moves = [milliseconds(partial(pick_move, at, "best")) for at in openings(perfect)]
    report("A proven move", moves)

    casual = [game("medium", o, seed) for seed in range(GAMES // 2) for o in ("easy", "medium")]
    answers = [solving.solve(at, Budget(0.4)) for at in openings(casual)]
    known = sum(answer.value != "unknown" for answer in answers)
    print(f"Casual positions decided within 0.4 s: {known} of {len(answers)}")
    report("A review of a casual game", [milliseconds(partial(review, at)) for at in casual])

    dice = Random(0)
    sheet = dice.sample([(x, y) for x in range(100) for y in range(100)], 9_000)
    scattered = [(dice.randrange(10**6), dice.randrange(10**6)) for _ in range(9_000)]
    largest = [crowded("100x100", k, sheet[:n]) for k, n in ((5, 20), (7, 2_000), (100, 9_000))]
    largest.append(crowded("infinite", 4, scattered))
    moves = [milliseconds(partial(pick_move, at, "best")) for at in largest]
    report("A move on the largest boards", moves)


if __name__ == "__main__":
    main()
