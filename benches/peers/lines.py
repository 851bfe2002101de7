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

from cpsat import solver_for
from ortools.sat.python import cp_model
from timer import Square, blank, graph, gridtour, rectangle

LIMIT = 60.0
RULES = ["waypoints", "walls", "links"]

Puzzle = dict[str, str]


class Counter(cp_model.CpSolverSolutionCallback):
    solutions = 0

    def on_solution_callback(self) -> None:
        self.solutions += 1


def square(text: str) -> Square:
    row, col = text.split(",")
    return int(row), int(col)


def items(puzzle: Puzzle, rule: str) -> list[str]:
    return [] if puzzle[rule] == "-" else puzzle[rule].split()


def pairs(puzzle: Puzzle, rule: str) -> list[tuple[Square, Square]]:
    halves = (item.split("-") for item in items(puzzle, rule))
    return [(square(one), square(other)) for one, other in halves]


def cp_sat(puzzle: Puzzle) -> tuple[float, int]:
    """The solve time and the solutions of one circuit, with an integer for each square's leg."""
    moves = graph("wazir", rectangle(int(puzzle["height"]), int(puzzle["width"])))
    node = {at: nth for nth, at in enumerate(moves)}
    walls = {frozenset(wall) for wall in pairs(puzzle, "walls")}
    steps = [(one, to) for one in moves for to in moves[one] if frozenset((one, to)) not in walls]
    model = cp_model.CpModel()
    taken = {step: model.new_bool_var("") for step in steps}
    arcs = [(node[one], node[to], arc) for (one, to), arc in taken.items()]
    links, waypoints = pairs(puzzle, "links"), [square(at) for at in items(puzzle, "waypoints")]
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


def compare(puzzle: Puzzle) -> tuple[float, float]:
    lines = [blank(int(puzzle["height"]), int(puzzle["width"]))]
    lines += [f"{rule}: {puzzle[rule]}" for rule in RULES if items(puzzle, rule)]
    task = "unique" if items(puzzle, "waypoints") else "unique-cycle"
    ours, solutions = gridtour(task, "wazir", "/".join(lines))
    theirs, their_solutions = cp_sat(puzzle)
    assert int(solutions) == their_solutions == 1
    return ours, theirs


def report(file: str) -> None:
    with open(file, newline="", encoding="utf-8-sig") as table:
        times = [compare(puzzle) for puzzle in csv.DictReader(table, delimiter="\t")]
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
