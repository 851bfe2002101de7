"""Puzzles against OR-Tools CP-SAT. Needs `pip install ortools`.

    puzzles.py unique FILE...   solve Hidato files and prove each unique
    puzzles.py generate         make minimal 9x9 puzzles, against CP-SAT checking them
    puzzles.py large            solve 20x20 boards with some numbers given
    puzzles.py third            solve 30x30 and 40x40 boards with a third of them given
"""

import pathlib
import random
import statistics
import sys

import gridtour as g
from common import graph, settle, timed
from cpsat import solver_for
from numbering import givens_of, numbering
from ortools.sat.python import cp_model

LIMIT = 60.0


def cp_sat(piece: str, board: g.Board, most: int) -> tuple[float, int]:
    """The solve time and the solutions found, with a Boolean for each number and square in reach."""
    model, placements = numbering(graph(board, piece), givens_of(board))
    seconds = 0.0
    for found in range(most):
        solver = solver_for(LIMIT)
        status = solver.solve(model)
        seconds += solver.wall_time
        if status in (cp_model.INFEASIBLE, cp_model.UNKNOWN):
            return seconds, found
        model.add_bool_or([~placed for placed in placements if solver.value(placed)])
    return seconds, most


def report(name: str, times: list[tuple[float, float]]) -> None:
    for side, seconds in zip(["gridtour", "CP-SAT"], zip(*times)):
        total, median, worst = (1e3 * of(seconds) for of in (sum, statistics.median, max))
        print(f"{name}, {side}: total {total:.1f} ms, median {median:.2f} ms, worst {worst:.1f} ms")
    ratios = [theirs / ours for ours, theirs in times]
    total = sum(theirs for _, theirs in times) / sum(ours for ours, _ in times)
    print(f"{name}: total {total:.1f}x, median {statistics.median(ratios):.2f}x, least {min(ratios):.2f}x")


def unique(file: str) -> tuple[float, float]:
    board = g.Board.parse(pathlib.Path(file).read_text())
    (ours, is_unique), (theirs, their_solutions) = timed(g.Search(board, "king").uniqueness), cp_sat("king", board, 2)
    assert is_unique and their_solutions == 1
    return ours, theirs


def generate(piece: str, seed: int) -> tuple[float, float]:
    ours, puzzle = timed(g.Search(g.Board(9, 9), piece, seed=seed).puzzle)
    theirs, solutions = cp_sat(piece, puzzle, 2)
    assert solutions == 1
    return ours, theirs


def large(piece: str, percent: int, seed: int, side: int = 20) -> tuple[float, float]:
    puzzle = g.Board(side, side)
    tour = g.Search(puzzle, piece, seed=seed).find()
    for square in random.Random(seed).sample(tour.squares, side * side * percent // 100):
        puzzle[square] = tour[square]
    # Another seed, so that the search does not meet the tour behind the puzzle.
    (ours, exists), (theirs, solutions) = settle(puzzle, piece, seed=seed + 1000), cp_sat(piece, puzzle, 1)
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
    case ["third"]:
        for side in [30, 40]:
            for piece in ["king", "wazir"]:
                report(f"{piece} {side}", [large(piece, 33, seed, side) for seed in range(20)])
    case _:
        sys.exit(__doc__)
