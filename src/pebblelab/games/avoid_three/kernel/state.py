"""The arrays in which a search lives, so that it can stop after any node and go on later."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from pebblelab.games.avoid_three.geometry import Arena
from pebblelab.games.avoid_three.kernel.lanes import LANES
from pebblelab.games.avoid_three.kernel.table import Words, rank_weights
from pebblelab.search.jit import helper

WORDS = 4
CELLS = 64 * WORDS
CACHE_LINE = 64

# What is known of a position, where it is not a winning cell.
NO_WINNER, UNDECIDED = -1, -2

FRAME = np.dtype(
    [
        ("bans", np.int64, (CELLS, WORDS)),
        ("safe", np.int64, WORDS),
        ("cells", np.uint8, CELLS),  # the same as a list, `size` long
        ("size", np.int64),
        ("key", np.int64),  # NO_KEY while the frame is not in use
        ("child_keys", np.int64, CELLS),  # by cell
        ("moves", np.int64, CELLS),  # score * CELLS + cell, the refuted ones first
        ("refuted", np.int64),
    ]
)

SMALL_FRAME = np.dtype(
    [
        ("allowed", np.uint32, LANES),  # the cells that stay safe after each cell
        ("scores", np.uint32, LANES),  # score * LANES + lane
        ("safe", np.int64),
        ("untried", np.int64),
        ("trying", np.int64),
        ("key", np.int64),
        ("padding", np.int64, 4),
    ]
)

CURSOR = np.dtype(
    [
        ("depth", np.int64),  # of the top frame, or -1 before the start
        ("small_depth", np.int64),  # of the top small frame, or -1 outside an endgame
        ("nodes", np.int64),  # in this slice
        ("cells", np.uint8, LANES),  # the cell in each lane of the endgame
        ("names", np.uint32, LANES),  # scratch space for line names
    ]
)


class Shared(NamedTuple):
    lines: Words
    line_names: NDArray[np.uint8]
    """`[a, b]` and `[a, c]` are equal if and only if a, b and c are in a line."""
    images: Words
    weights: Words
    table: Words
    stacks: NDArray[Any]
    """Every thread's frames. The others read them, but only to choose what to try next."""


class Own(NamedTuple):
    """One thread's arrays."""

    cursor: NDArray[Any]
    frames: NDArray[Any]
    small_frames: NDArray[Any]
    paths: Words
    """The cells played so far, under each symmetry."""
    off_line: NDArray[np.uint32]
    """In the endgame, the lanes that are not on the line through two that do not clash."""


@helper
def has(words: Words, cell: int) -> Any:
    return words[cell >> 6] >> (cell & 63) & 1


def aligned(length: int, dtype: DTypeLike) -> NDArray[Any]:
    """Zeros that start on a cache line."""
    size = length * np.dtype(dtype).itemsize
    raw = np.zeros(size + CACHE_LINE, np.uint8)
    return raw[-raw.ctypes.data % CACHE_LINE :][:size].view(dtype)


def in_words(masks: list[int]) -> Words:
    packed = bytearray().join(mask.to_bytes(8 * WORDS, "little") for mask in masks)
    return np.frombuffer(packed, "<i8").reshape(-1, WORDS)


def shared_state(arena: Arena, slots: int, threads: int) -> Shared:
    size = len(arena.cells)
    names = [[(line ^ 1 << a).bit_length() for line in row] for a, row in enumerate(arena.lines)]
    stacks = np.zeros((threads, size + 1), FRAME)
    stacks["bans"][:, 0, :size] = in_words(arena.bans)
    stacks["safe"][:, 0] = in_words([arena.everything])
    return Shared(
        lines=np.array([in_words(row) for row in arena.lines]),
        line_names=np.array(names, np.uint8),
        images=np.array(arena.symmetries, np.int64),
        weights=rank_weights(size),
        table=aligned(slots, np.int64),
        stacks=stacks,
    )


def own_state(shared: Shared, thread: int) -> Own:
    cursor = aligned(1, CURSOR)
    cursor["depth"] = cursor["small_depth"] = -1
    return Own(
        cursor=cursor,
        frames=shared.stacks[thread],
        small_frames=aligned(LANES, SMALL_FRAME),
        paths=np.zeros((len(shared.images), CELLS), np.int64),
        off_line=aligned(LANES * LANES, np.uint32).reshape(LANES, LANES),
    )
