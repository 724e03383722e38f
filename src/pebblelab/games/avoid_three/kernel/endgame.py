"""The search once at most 32 cells are safe, where nearly all the time goes.

The cells are renumbered as the lanes of one vector. A few vector instructions then give what
is left after one reply to every move, so the last plies need no nodes of their own.
"""

from typing import Any

from pebblelab.games.avoid_three.kernel import lanes
from pebblelab.games.avoid_three.kernel.lanes import LANES
from pebblelab.games.avoid_three.kernel.state import NO_WINNER, UNDECIDED, Own, Shared, has
from pebblelab.games.avoid_three.kernel.table import (
    LOST,
    MISSING,
    NO_KEY,
    WON,
    key_of,
    look_up,
    remember,
)
from pebblelab.search.bits import count, lowest
from pebblelab.search.jit import helper, kernel

# Below this, searching a position again costs less than the cache miss of looking it up.
TABLE_FROM_CELLS = 15
LAST_LANE = LANES - 1


@kernel
def begin(shared: Shared, own: Own, frame: Any) -> int:
    """Renumber a frame's cells. Returns a winning lane, NO_WINNER or UNDECIDED."""
    root, cursor = own.small_frames[0], own.cursor[0]
    root.safe, root.key = (1 << frame.size) - 1, NO_KEY
    for lane in range(frame.size):
        cell = cursor.cells[lane] = frame.cells[lane]
        # Loops over bits, because LLVM turns a range into gather instructions, which are slower.
        others, allowed = root.safe, 0
        while others:
            other = lowest(others)
            others &= others - 1
            cursor.names[other] = shared.line_names[cell, frame.cells[other]]
            allowed |= (1 - has(frame.bans[cell], frame.cells[other])) << other
        root.allowed[lane] = allowed
        others, names = allowed & (1 << lane) - 1, lanes.load(cursor.names)
        while others:
            other = lowest(others)
            others &= others - 1
            apart = lanes.other_than(names, lanes.spread(cursor.names[other])) & ~(1 << lane)
            own.off_line[lane, other] = own.off_line[other, lane] = apart
    return survey(root, lanes.load(root.allowed), own.off_line)


@helper
def survey(frame: Any, allowed: Any, off_line: Any) -> int:
    """Try each reply against all moves at once, a move to a lane.

    Returns a winning lane or NO_WINNER, or else leaves the moves to try in the frame.
    """
    safe = replies = frame.safe
    after_move = allowed & lanes.spread(safe)
    # A score counts the replies that leave two cells or more, above the lane's own number.
    scores, emptiest = lanes.numbers(), lanes.spread(-1)
    while replies:
        reply = lowest(replies)
        replies &= replies - 1
        moves = frame.allowed[reply]
        left = after_move & lanes.spread(moves) & lanes.load(off_line[reply])
        emptiest = lanes.where(moves, lanes.minimum(emptiest, left), emptiest)
        long = lanes.nonzero(lanes.where(moves, lanes.without_lowest_bits(left), lanes.spread(0)))
        scores = lanes.where(long, scores + lanes.spread(LANES), scores)
    # A move fails if some reply leaves nothing.
    frame.untried = safe & lanes.nonzero(emptiest)
    lanes.store(frame.scores, scores)
    best = best_score(scores, frame.untried)
    frame.trying = best & LAST_LANE
    # Three more pebbles would make three long replies. So none or two fit after this move.
    if best < 3 * LANES:
        return int(frame.trying)
    return UNDECIDED if frame.untried else NO_WINNER


@helper
def best_score(scores: Any, moves: int) -> Any:
    return lanes.least(lanes.where(moves, scores, lanes.spread(-1)))


@kernel
def resume(shared: Shared, own: Own, pebbles: int, most_nodes: int) -> int:
    """Search on from the small frames, whose root has `pebbles` new pebbles. See `begin`."""
    cursor, frames, off_line = own.cursor[0], own.small_frames, own.off_line
    depth, nodes = cursor.small_depth, cursor.nodes
    while nodes < most_nodes:
        frame = at(frames, depth)
        winner = NO_WINNER
        if frame.untried:
            move, child = frame.trying & LAST_LANE, at(frames, depth + 1)
            child.safe, child.key = frame.safe & frame.allowed[move], NO_KEY
            known = MISSING
            if count(child.safe) >= TABLE_FROM_CELLS:
                own.paths[0, pebbles + depth] = cursor.cells[move]
                child.key = key_of(shared.weights, own.paths[0], pebbles + depth + 1)
                known = look_up(shared.table, child.key)
                if known == WON:
                    strike(frame, 1 << move)
                    continue
            depth += 1
            if known == MISSING:
                nodes += 1
                allowed = lanes.load(frame.allowed) & lanes.load(off_line[move])
                lanes.store(child.allowed, allowed)
                winner = survey(child, allowed, off_line)
                if winner == UNDECIDED:
                    continue
        if winner == NO_WINNER and depth:
            remember(shared.table, at(frames, depth).key, LOST)
            depth -= 1
            winner = at(frames, depth).trying
        if not depth:
            cursor.nodes = nodes
            return winner
        remember(shared.table, at(frames, depth).key, WON)
        depth -= 1
        # The same two pebbles in the other order are the same position, so two moves are refuted.
        strike(at(frames, depth), 1 << at(frames, depth).trying | 1 << winner)
    cursor.small_depth, cursor.nodes = depth, nodes
    return UNDECIDED


@helper
def at(frames: Any, depth: int) -> Any:
    """The mask tells the compiler that the index is not negative."""
    return frames[depth & LAST_LANE]


@helper
def strike(frame: Any, refuted: int) -> None:
    frame.untried &= ~refuted
    frame.trying = best_score(lanes.load(frame.scores), frame.untried) & LAST_LANE
