"""Walking distance on 4×4 (Ken'ichiro Takahashi's bound), strong where pattern tables are weak.

Forget the columns, and count how many tiles from each home row stand in each row. The fewest
vertical moves that sort those counts, plus the same for columns, is a lower bound.

A *position* is its row in the table × 8, with its distance in the bits above `DISTANCE_SHIFT`.
"""

from functools import cache

import numpy as np

from slidegui.puzzle.board import Size
from slidegui.search.native.jit import Ints, Longs, Shorts

SIZE = Size(4, 4)
DISTANCE_SHIFT = 20
POSITION_MASK = (1 << DISTANCE_SHIFT) - 1
_BLANK_SHIFT = 48  # below it, three bits for each (line, home line)


def start(tiles: Shorts, blank_home: int) -> tuple[Ints, int, int]:
    """The table [position + 4 × (move & 1) + tile's home line], and the board's two positions."""
    table, codes = _joined(blank_home)
    positions = []
    for axis, shift in enumerate((2, 0)):
        code = 0
        for cell, home in enumerate(tiles.tolist()):
            line = cell >> shift & 3
            code += line << _BLANK_SHIFT if home == blank_home else _unit(line, home >> shift & 3)
        known, position_of = codes[axis]
        positions.append(int(position_of[np.searchsorted(known, code)]))
    return table, positions[0], positions[1]


def _unit(line: int, home_line: int) -> int:
    return 1 << 3 * (4 * line + home_line)


@cache
def _joined(blank_home: int) -> tuple[Ints, list[tuple[Longs, Longs]]]:
    lines = divmod(blank_home, 4)
    tables: list[Longs] = []
    codes = {}
    for line in dict.fromkeys(lines):
        known, distance = _explore(line)
        position_of = sum(map(len, tables)) + 8 * np.arange(len(known)) | distance << DISTANCE_SHIFT
        successors = np.searchsorted(known, _successors(known)).clip(max=len(known) - 1)
        tables.append(position_of[successors].ravel())
        codes[line] = known, position_of
    return np.concatenate(tables).astype(np.int32), [codes[line] for line in lines]


def _explore(blank_line: int) -> tuple[Longs, Longs]:
    """Every code in order, with its distance from the goal."""
    goal = sum(_unit(line, line) * (3 if line == blank_line else 4) for line in range(4))
    levels = [np.zeros(0, np.int64), np.array([goal + (blank_line << _BLANK_SHIFT)], np.int64)]
    while len(levels[-1]):
        reached = _successors(levels[-1])
        levels.append(np.setdiff1d(reached[reached >= 0], levels[-2]))
    codes = np.concatenate(levels)
    distances = np.repeat(np.arange(len(levels)) - 1, [*map(len, levels)])
    order = np.argsort(codes)
    return codes[order], distances[order]


def _successors(codes: Longs) -> Longs:
    """[code, blank goes back or on, home line of the tile it meets]; -1 where there is none."""
    blank = (codes >> _BLANK_SHIFT)[:, None, None]
    step, home_line = np.array([-1, 1])[:, None], np.arange(4)
    line = (blank + step).clip(0, 3)
    taken, given = 3 * (4 * line + home_line), 3 * (4 * blank + home_line)
    code = codes[:, None, None]
    after = code - (1 << taken) + (1 << given) + (step << _BLANK_SHIFT)
    return np.where((line != blank) & (code >> taken & 7 > 0), after, -1)
