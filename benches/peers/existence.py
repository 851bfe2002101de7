"""find against OR-Tools CP-SAT on tests/data/existence.tsv. Needs `pip install ortools`."""

import statistics

import gridtour as g
from common import ROOT, graph, settle
from cpsat import solver_for
from ortools.sat.python import cp_model

LIMIT = 20.0


def cp_sat(piece: str, rows: int, cols: int, closed: bool) -> tuple[float, str]:
    """One circuit constraint; an open tour passes through one extra node."""
    model = cp_model.CpModel()
    moves = graph(g.Board(cols, rows), piece)
    node = {square: nth for nth, square in enumerate(moves)}
    arcs = [(node[one], node[other]) for one in moves for other in moves[one]]
    if not closed:
        arcs += [arc for nth in node.values() for arc in [(nth, len(node)), (len(node), nth)]]
    model.add_circuit([(one, other, model.new_bool_var("")) for one, other in arcs])
    solver = solver_for(LIMIT)
    status = solver.solve(model)
    return solver.wall_time, {cp_model.INFEASIBLE: "no", cp_model.UNKNOWN: "unknown"}.get(status, "yes")


ratios = []
lines = (ROOT / "tests/data/existence.tsv").read_text().splitlines()
for a, b, rows, cols, kind, exists in [line.split("\t") for line in lines if line[0].isdigit()]:
    ours, answer = settle(g.Board(int(cols), int(rows)), f"{a},{b}", closed=kind == "closed")
    theirs, their_answer = cp_sat(f"{a},{b}", int(rows), int(cols), kind == "closed")
    assert answer == exists and their_answer in (exists, "unknown")
    ratios.append(theirs / ours)
    print(f"({a},{b}) {rows}x{cols} {kind}: {ours * 1e3:.3f} ms; CP-SAT {theirs * 1e3:.0f} ms, {their_answer}; {ratios[-1]:.0f}x")
print(f"geometric mean {statistics.geometric_mean(ratios):.0f}x, least {min(ratios):.1f}x")
