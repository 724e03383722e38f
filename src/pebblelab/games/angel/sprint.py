"""The Angel's shortest escapes, of a few steps: exact, and quick enough to need no budget."""

from pebblelab.games.angel.routes import Route, join
from pebblelab.games.angel.sheet import Sheet

LONGEST_SPRINT = 3


def sprint(sheet: Sheet, cell: int, closed: int, her_move: bool) -> Route | None:
    """The shortest of them. On her move it begins with a step, and on his where she stands."""
    search = _step if her_move else _stand
    routes = (search(sheet, cell, closed, n) for n in range(sheet.rings[cell], LONGEST_SPRINT + 1))
    return next(filter(None, routes), None)


def _step(sheet: Sheet, cell: int, closed: int, steps: int) -> Route | None:
    for step in sheet.steps[cell]:
        if sheet.rings[step] >= steps:
            break
        if not closed >> step & 1 and (route := _stand(sheet, step, closed | 1 << cell, steps - 1)):
            return route
    return None


def _stand(sheet: Sheet, cell: int, closed: int, steps: int) -> Route | None:
    options = []
    block, threats = 0, -1 if sheet.rings[cell] else 0
    while threats:
        option = _step(sheet, cell, closed | block, steps)
        if not option:
            return None
        options.append(option)
        threats &= option.zone
        block = threats & -threats
    return join(cell, options)
