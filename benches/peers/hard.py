"""find against OR-Tools CP-SAT on the hard boards. Needs `pip install ortools`.

    hard.py samples   the rows of tests/data/hard.tsv
    hard.py leapers   long leapers on boards that barely fit them

CP-SAT runs with its LP and without, and the quicker counts.
"""

import statistics
import sys

from cpsat import solver_for
from numbering import Moves, cells_of, numbering
from ortools.sat.python import cp_model
from timer import ROOT, Square, blank, gridtour

LIMIT = 20.0

# The leap, the rows, the columns and the kind. None of them has a tour.
LEAPERS = [
    ((2, 5), 10, 17, "any"),
    ((2, 5), 16, 16, "any"),
    ((1, 6), 12, 12, "any"),
    ((1, 6), 13, 18, "closed"),
]


def pair(text: str) -> Square:
    one, other = text.rstrip("*").split(",")
    return int(one), int(other)


def moves_on(squares: list[Square], offsets: str) -> Moves:
    moves: Moves = {square: [] for square in squares}
    for offset in offsets.split():
        down, right = pair(offset)
        for square in squares:
            to = square
            while (to := (to[0] + down, to[1] + right)) in moves:
                moves[square].append(to)
                if not offset.endswith("*"):
                    break
    return moves


def circuit(moves: Moves, start: str, end: str, kind: str) -> cp_model.CpModel:
    """An open tour passes through one extra node."""
    model = cp_model.CpModel()
    node = {square: nth for nth, square in enumerate(moves)}
    arcs = [(node[one], node[other]) for one in moves for other in moves[one]]
    if kind != "closed":
        arcs += [(len(node), node[at]) for at in (moves if start == "-" else [pair(start)])]
        arcs += [(node[at], len(node)) for at in (moves if end == "-" else [pair(end)])]
    model.add_circuit([(one, other, model.new_bool_var("")) for one, other in arcs])
    return model


def cp_sat(row: str) -> tuple[float, str]:
    """The solve time and the answer."""
    _, _, offsets, start, end, kind, _, board = row.split("\t")
    cells = cells_of(board)
    moves = moves_on([square for square, cell in cells.items() if cell != "#"], offsets)
    givens = {int(cell): square for square, cell in cells.items() if cell.isdigit()}
    model = numbering(moves, givens)[0] if givens else circuit(moves, start, end, kind)
    seconds, answer = LIMIT, "unknown"
    for solver in [solver_for(LIMIT), cp_model.CpSolver()]:
        solver.parameters.num_workers = 1
        solver.parameters.max_time_in_seconds = seconds
        status = solver.solve(model)
        if status != cp_model.UNKNOWN and solver.wall_time < seconds:
            seconds, answer = solver.wall_time, "no" if status == cp_model.INFEASIBLE else "yes"
    return seconds, answer


def compare(rows: list[str]) -> None:
    ratios = []
    for nth, row in enumerate(rows):
        (ours, answer), (theirs, their_answer) = gridtour("row", "-", row), cp_sat(row)
        assert their_answer in (answer, "unknown")
        family, piece, *_ = row.split("\t")
        line = f"{nth} {family}, {piece}: {answer} in {ours * 1e3:.2f} ms"
        line += f"; CP-SAT {their_answer} in {theirs * 1e3:.0f} ms"
        if their_answer != "unknown":
            ratios.append(theirs / ours)
            line += f"; {ratios[-1]:.1f}x"
        print(line, flush=True)
    mean = statistics.geometric_mean(ratios)
    print(f"CP-SAT settles {len(ratios)}: geometric mean {mean:.0f}x, least {min(ratios):.1f}x")


def samples() -> list[str]:
    lines = (ROOT / "tests/data/hard.tsv").read_text().splitlines()
    return [line for line in lines if not line.startswith("#")][1:]


def leaper(leap: Square, rows: int, cols: int, kind: str) -> str:
    turns = [(a * i, b * j) for a, b in [leap, leap[::-1]] for i in (1, -1) for j in (1, -1)]
    offsets = " ".join(f"{down},{right}" for down, right in turns)
    name = f"{leap} on {cols}x{rows}, {kind}"
    return "\t".join(["leaper", name, offsets, "-", "-", kind, "none", blank(rows, cols)])


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["samples"]:
            compare(samples())
        case ["leapers"]:
            compare([leaper(*question) for question in LEAPERS])
        case _:
            sys.exit(__doc__)
