"""count_cycles against Graphillion, on one thread each. Needs `pip install graphillion`."""

import os
import time

os.environ["OMP_NUM_THREADS"] = "1"

import gridtour as g  # noqa: E402
from common import graph, timed  # noqa: E402
from graphillion import GraphSet  # noqa: E402

for piece, side in [("king", 8), ("wazir", 14)]:
    ours, count = timed(g.Search(g.Board(side, side), piece).count_cycles)
    moves = graph(g.Board(side, side), piece)
    edges = [(one, other) for one in moves for other in moves[one] if one < other]
    # Row by row, which is the order that gridtour sweeps in.
    GraphSet.set_universe(edges, traversal="as-is")
    began = time.perf_counter()
    their_count = GraphSet.cycles(is_hamilton=True).len()
    theirs = time.perf_counter() - began
    assert count == their_count
    print(f"{piece} {side}x{side}: {ours:.3f} s; Graphillion {theirs:.2f} s; {theirs / ours:.0f}x")
