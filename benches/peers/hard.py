"""find against OR-Tools CP-SAT on the hard boards. Needs `pip install ortools`.

    hard.py samples   the rows of tests/data/hard.tsv
    hard.py leapers   long leapers on boards that barely fit them

CP-SAT runs with its LP and without, and the quicker counts.
"""

import statistics
import sys
from typing import NamedTuple

import gridtour as g
from common import ROOT, graph, settle
from cpsat import solver_for
from numbering import givens_of, numbering
from ortools.sat.python import cp_model

LIMIT = 20.0


class Question(NamedTuple):
    name: str
    board: g.Board
    piece: g.Piece
    closed: bool
    answer: str
    start: g.Square | None = None
    end: g.Square | None = None


def circuit(question: Question) -> cp_model.CpModel:
    """An open tour passes through one extra node."""
    model, moves = cp_model.CpModel(), graph(question.board, question.piece)
    node = {square: nth for nth, square in enumerate(moves)}
    arcs = [(node[one], node[other]) for one in moves for other in moves[one]]
    if not question.closed:
        arcs += [(len(node), node[at]) for at in moves if question.start in (None, at)]
        arcs += [(node[at], len(node)) for at in moves if question.end in (None, at)]
    model.add_circuit([(one, other, model.new_bool_var("")) for one, other in arcs])
    return model


def cp_sat(question: Question) -> tuple[float, str]:
    """The solve time and the answer."""
    if givens := givens_of(question.board):
        model, _ = numbering(graph(question.board, question.piece), givens)
    else:
        model = circuit(question)
    seconds, answer = LIMIT, "unknown"
    for solver in [solver_for(LIMIT), cp_model.CpSolver()]:
        solver.parameters.num_workers = 1
        solver.parameters.max_time_in_seconds = seconds
        status = solver.solve(model)
        if status != cp_model.UNKNOWN and solver.wall_time < seconds:
            seconds, answer = solver.wall_time, "no" if status == cp_model.INFEASIBLE else "yes"
    return seconds, answer


def compare(questions: list[Question]) -> None:
    ratios = []
    for nth, question in enumerate(questions):
        name, board, piece, closed, expected, start, end = question
        ours, answer = settle(board, piece, start, end, closed)
        theirs, their_answer = cp_sat(question)
        assert answer == expected and their_answer in (answer, "unknown")
        line = f"{nth} {name}: {answer} in {ours * 1e3:.2f} ms"
        line += f"; CP-SAT {their_answer} in {theirs * 1e3:.0f} ms"
        if their_answer != "unknown":
            ratios.append(theirs / ours)
            line += f"; {ratios[-1]:.1f}x"
        print(line, flush=True)
    mean = statistics.geometric_mean(ratios)
    print(f"CP-SAT settles {len(ratios)}: geometric mean {mean:.0f}x, least {min(ratios):.1f}x")


def square(text: str) -> g.Square | None:
    if text == "-":
        return None
    row, col = text.split(",")
    return int(row), int(col)


def sample(line: str) -> Question:
    family, name, offsets, start, end, kind, answer, rows = line.split("\t")
    terms = [f"move({each.rstrip('*')})" + "*" * each.count("*") for each in offsets.split()]
    board, piece = g.Board.parse(rows.replace("/", "\n")), g.Piece.parse("+".join(terms))
    answer = "yes" if answer == "tour" else "no"
    return Question(
        f"{family}, {name}", board, piece, kind == "closed", answer, square(start), square(end)
    )


def samples() -> list[Question]:
    lines = (ROOT / "tests/data/hard.tsv").read_text().splitlines()
    return [sample(line) for line in [line for line in lines if not line.startswith("#")][1:]]


def leaper(leap: str, width: int, height: int, closed: bool = False) -> Question:
    """One that has no tour."""
    name = f"({leap}) on {width}x{height}" + ", closed" * closed
    return Question(name, g.Board(width, height), g.Piece.parse(leap), closed, "no")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["samples"]:
            compare(samples())
        case ["leapers"]:
            compare(
                [
                    leaper("2,5", 17, 10),
                    leaper("2,5", 16, 16),
                    leaper("1,6", 12, 12),
                    leaper("1,6", 18, 13, closed=True),
                ]
            )
        case _:
            sys.exit(__doc__)
