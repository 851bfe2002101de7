"""samples against Graphillion's rand_iter, after set-up. Needs `pip install graphillion`."""

import os
import statistics
import time

os.environ["OMP_NUM_THREADS"] = "1"

from graphillion import GraphSet
from timer import blank, graph, gridtour, rectangle

DRAWS = 50


def their_time(piece: str, side: int) -> float:
    """The median seconds for one cycle."""
    moves = graph(piece, rectangle(side, side))
    edges = [(one, other) for one in moves for other in moves[one] if one < other]
    # Row by row; in its own order it runs out of memory.
    GraphSet.set_universe(edges, traversal="as-is")
    cycles = GraphSet.cycles(is_hamilton=True).rand_iter()
    times = []
    for _ in range(DRAWS):
        began = time.perf_counter()
        cycle = next(cycles)
        times.append(time.perf_counter() - began)
        assert len(cycle) == side * side
    return statistics.median(times)


for name, piece, side in [("wazir", "wazir", 10), ("wazir", "wazir", 12), ("knight", "1,2", 6)]:
    ours, _ = gridtour("sample", piece, blank(side, side))
    theirs = their_time(piece, side)
    times = f"{ours * 1e6:.0f} µs; Graphillion {theirs * 1e6:.0f} µs"
    print(f"{name} {side}x{side}: {times}; {theirs / ours:.0f}x")
