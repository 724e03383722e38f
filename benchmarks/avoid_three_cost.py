"""What it would cost to settle odd Avoid Three boards that are still open.

    python benchmarks/avoid_three_cost.py [--samples N] [SIZE ...]

After the centre, a proof answers each of the loser's second and third moves, which leaves
positions of six pebbles. Random ones are solved, and their mean cost is multiplied by the number
of such move pairs, up to symmetry. The result is scaled to fit 9x11, whose true cost is in the
atlas. 9x9 shows how far off the method is on another known board.
"""

import argparse
import csv
from pathlib import Path
from random import Random
from statistics import mean

from pebblelab.core.budget import Budget
from pebblelab.core.grid import Board
from pebblelab.core.settings import board_of
from pebblelab.games.avoid_three import engines
from pebblelab.games.avoid_three.geometry import arena_of, safe_cells

ATLAS = Path(__file__).parent.parent / "docs" / "atlas" / "avoid-three.csv"
KNOWN = Board(9, 11)
PEBBLES = 6


def sample(board: Board, dice: Random) -> float:
    pebbles, ways = {(board.cols // 2, board.rows // 2)}, 1 / len(board.symmetries())
    while len(pebbles) < PEBBLES:
        safe = safe_cells(board, pebbles)
        ways *= 1 if len(pebbles) % 2 else len(safe)
        pebbles.add(dice.choice(safe))
    budget = Budget()
    engines.winner(arena_of(board, pebbles, safe_cells(board, pebbles)), budget)
    return ways * budget.meter.nodes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sizes", nargs="*", default=["9x9", "9x13", "11x11"])
    parser.add_argument("--samples", type=int, default=40)
    options, dice = parser.parse_args(), Random(1)
    rows = csv.DictReader(ATLAS.read_text().splitlines())
    atlas = {board_of(f"{row['rows']}x{row['cols']}"): row for row in rows}

    def weight(board: Board) -> float:
        return mean(sample(board, dice) for _ in range(options.samples))

    unit = weight(KNOWN)
    for board in map(board_of, options.sizes):
        ratio = weight(board) / unit
        nodes, seconds = (ratio * float(atlas[KNOWN][key]) for key in ("nodes", "seconds"))
        known = atlas.get(board, {}).get("basis") and f" (truly {int(atlas[board]['nodes']):.1e})"
        print(f"{board}: {nodes:.1e} nodes{known or ''}, {seconds / 3600:.2g} CPU hours")


if __name__ == "__main__":
    main()
