"""Zip and loop puzzles against OR-Tools CP-SAT. Needs `pip install ortools`.

    lines.py FILE...   solve each puzzle and prove it unique

A file is a table with tabs between the columns, whose heading names width, height, waypoints, walls
and links. The last three are written as in a board's text, or as `-`. A puzzle without waypoints is
a closed loop.
"""

import csv
import itertools
import statistics
import sys

import gridtour as g
from common import graph, timed
from cpsat import solver_for
from ortools.sat.python import cp_model

LIMIT = 60.0
RULES = ["waypoints", "walls", "links"]


class Counter(cp_model.CpSolverSolutionCallback):
    solutions = 0

    def on_solution_callback(self) -> None:
        self.solutions += 1


def read(row: dict[str, str]) -> g.Board:
    lines = [str(g.Board(int(row["width"]), int(row["height"])))]
    lines += [f"{rule}: {row[rule]}" for rule in RULES if row[rule] != "-"]
    return g.Board.parse("\n".join(lines))


def cp_sat(board: g.Board) -> tuple[float, int]:
    """The solve time and the solutions of one circuit, with an integer for each square's leg."""
    moves = graph(board, g.WAZIR)
    node = {at: nth for nth, at in enumerate(moves)}
    steps = [(one, to) for one in moves for to in moves[one]]
    model = cp_model.CpModel()
    taken = {step: model.new_bool_var("") for step in steps}
    arcs = [(node[one], node[to], arc) for (one, to), arc in taken.items()]
    links, waypoints = board.links, board.waypoints
    for one, other in links:
        model.add_bool_or([taken[one, other], taken[other, one]])
    if waypoints:
        arcs.append((node[waypoints[-1]], node[waypoints[0]], model.new_constant(1)))
        leg = {at: model.new_int_var(0, len(waypoints) - 1, "") for at in moves}
        for nth, at in enumerate(waypoints):
            model.add(leg[at] == nth)
        for (one, to), arc in taken.items():
            model.add(leg[to] == leg[one] + (to in waypoints)).only_enforce_if(arc)
    else:
        # A loop has no direction, so one link may choose it.
        for link in itertools.islice(links, 1):
            model.add_bool_or([taken[link]])
    model.add_circuit(arcs)
    solver, counter = solver_for(LIMIT), Counter()
    solver.parameters.enumerate_all_solutions = True
    status = solver.solve(model, counter)
    assert status == cp_model.OPTIMAL
    return solver.wall_time, counter.solutions


def compare(board: g.Board) -> tuple[float, float]:
    ours, is_unique = timed(g.Search(board, g.WAZIR, closed=not board.waypoints).uniqueness)
    theirs, their_solutions = cp_sat(board)
    assert is_unique and their_solutions == 1
    return ours, theirs


def report(file: str) -> None:
    with open(file, newline="", encoding="utf-8-sig") as table:
        times = [compare(read(row)) for row in csv.DictReader(table, delimiter="\t")]
    ours, theirs = (sum(side) for side in zip(*times))
    ratios = [theirs / ours for ours, theirs in times]
    print(f"{file}: {len(times)} puzzles in {ours * 1e3:.2f} ms; CP-SAT {theirs * 1e3:.0f} ms")
    print(
        f"total {theirs / ours:.1f}x, median {statistics.median(ratios):.1f}x, "
        f"least {min(ratios):.1f}x"
    )


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for name in sys.argv[1:]:
        report(name)
