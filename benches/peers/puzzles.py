"""Puzzles against OR-Tools CP-SAT. Needs `pip install ortools`.

    puzzles.py unique FILE...   solve Hidato files and prove each unique
    puzzles.py generate         make minimal 9x9 puzzles, against CP-SAT checking them
    puzzles.py large            solve 20x20 boards with some numbers given
"""

import pathlib
import statistics
import sys
from collections import defaultdict

from cpsat import solver_for
from ortools.sat.python import cp_model
from timer import Square, blank, graph, gridtour

LIMIT = 60.0


def in_reach(moves: dict[Square, list[Square]], givens: dict[int, Square]) -> dict[int, set[Square]]:
    """For each number, the squares that a walk from the givens on both sides can reach."""
    numbers, free = range(1, len(moves) + 1), set(moves) - set(givens.values())
    reach = {number: {givens[number]} if number in givens else set(free) for number in numbers}
    for order in (numbers, numbers[::-1]):
        for last, number in zip(order, order[1:]):
            reach[number] &= {to for square in reach[last] for to in moves[square]}
    return reach


def cp_sat(piece: str, board: str, most: int) -> tuple[float, int]:
    """The solve time and the solutions found, with a Boolean for each number and square in reach."""
    cells = {(r, c): cell for r, row in enumerate(board.split("/")) for c, cell in enumerate(row.split())}
    moves = graph(piece, [square for square, cell in cells.items() if cell != "#"])
    reach = in_reach(moves, {int(cell): square for square, cell in cells.items() if cell.isdigit()})
    model = cp_model.CpModel()
    at = {(number, square): model.new_bool_var("") for number in reach for square in sorted(reach[number])}
    groups = defaultdict(list)
    for (number, square), placed in at.items():
        groups[number].append(placed)
        groups[square].append(placed)
        for beside in {number - 1, number + 1} & reach.keys():
            model.add_bool_or([~placed] + [at[beside, to] for to in moves[square] if to in reach[beside]])
    for group in groups.values():
        model.add_exactly_one(group)
    seconds = 0.0
    for found in range(most):
        solver = solver_for(LIMIT)
        status = solver.solve(model)
        seconds += solver.wall_time
        if status in (cp_model.INFEASIBLE, cp_model.UNKNOWN):
            return seconds, found
        model.add_bool_or([~placed for placed in at.values() if solver.value(placed)])
    return seconds, most


def report(name: str, times: list[tuple[float, float]]) -> None:
    for side, seconds in zip(["gridtour", "CP-SAT"], zip(*times)):
        total, median, worst = (1e3 * of(seconds) for of in (sum, statistics.median, max))
        print(f"{name}, {side}: total {total:.1f} ms, median {median:.2f} ms, worst {worst:.1f} ms")
    ratios = [theirs / ours for ours, theirs in times]
    total = sum(theirs for _, theirs in times) / sum(ours for ours, _ in times)
    print(f"{name}: total {total:.1f}x, median {statistics.median(ratios):.2f}x, least {min(ratios):.2f}x")


def unique(file: str) -> tuple[float, float]:
    board = "/".join(pathlib.Path(file).read_text().strip().splitlines())
    (ours, solutions), (theirs, their_solutions) = gridtour("unique", "king", board), cp_sat("king", board, 2)
    assert int(solutions) == their_solutions == 1
    return ours, theirs


def generate(piece: str, seed: int) -> tuple[float, float]:
    ours, puzzle = gridtour("generate", piece, blank(9, 9), seed)
    theirs, solutions = cp_sat(piece, puzzle, 2)
    assert solutions == 1
    return ours, theirs


def large(piece: str, percent: int, seed: int) -> tuple[float, float]:
    _, puzzle = gridtour(str(percent), piece, blank(20, 20), seed)
    # Another seed, so that the search does not meet the tour behind the puzzle.
    (ours, exists), (theirs, solutions) = gridtour("open", piece, puzzle, seed + 1000), cp_sat(piece, puzzle, 1)
    assert exists == "yes" and (solutions == 1 or theirs >= LIMIT)
    return ours, theirs


match sys.argv[1:]:
    case ["unique", *files]:
        report("unique", [unique(file) for file in files])
    case ["generate"]:
        for piece in ["king", "wazir"]:
            report(piece, [generate(piece, seed) for seed in range(100)])
    case ["large"]:
        for piece, percent in [("king", 35), ("wazir", 15)]:
            report(piece, [large(piece, percent, seed) for seed in range(50)])
    case _:
        sys.exit(__doc__)
