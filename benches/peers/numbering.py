"""A board with given numbers, as a model for CP-SAT."""

from collections import defaultdict
from itertools import pairwise

from common import Moves
from gridtour import Board, Square
from ortools.sat.python import cp_model


def givens_of(board: Board) -> dict[int, Square]:
    rows = enumerate(board.tolist())
    cells = ((cell, (row, col)) for row, line in rows for col, cell in enumerate(line))
    return {cell: square for cell, square in cells if isinstance(cell, int)}


def in_reach(moves: Moves, givens: dict[int, Square]) -> dict[int, set[Square]]:
    """For each number, the squares that a walk from the givens on both sides can reach."""
    numbers, free = range(1, len(moves) + 1), set(moves) - set(givens.values())
    reach = {number: {givens[number]} if number in givens else set(free) for number in numbers}
    for order in (numbers, numbers[::-1]):
        for last, number in pairwise(order):
            reach[number] &= {to for square in reach[last] for to in moves[square]}
    return reach


def numbering(
    moves: Moves, givens: dict[int, Square]
) -> tuple[cp_model.CpModel, list[cp_model.IntVar]]:
    """The model and its Booleans, one for each number and square in reach. Moves go both ways."""
    reach = in_reach(moves, givens)
    model = cp_model.CpModel()
    places = [(number, square) for number in reach for square in sorted(reach[number])]
    at = {place: model.new_bool_var("") for place in places}
    groups: dict[int | Square, list[cp_model.IntVar]] = defaultdict(list)
    for (number, square), placed in at.items():
        groups[number].append(placed)
        groups[square].append(placed)
        for beside in {number - 1, number + 1} & reach.keys():
            onward = [at[beside, to] for to in moves[square] if to in reach[beside]]
            model.add_bool_or([~placed, *onward])
    for group in groups.values():
        model.add_exactly_one(group)
    return model, list(at.values())
