"""samples against Graphillion's rand_iter, after set-up. Needs `pip install graphillion`."""

import os
import statistics
import time

os.environ["OMP_NUM_THREADS"] = "1"

import gridtour as g
from common import graph, timed
from graphillion import GraphSet

DRAWS = 50


def our_time(piece: str, side: int) -> float:
    samples = g.Search(g.Board(side, side), piece, closed=True).samples()
    # The first makes the tables.
    next(samples)
    seconds, are_closed = timed(lambda: all(next(samples).is_closed for _ in range(DRAWS)))
    assert are_closed
    return seconds / DRAWS


def their_time(piece: str, side: int) -> float:
    """The median seconds for one cycle."""
    moves = graph(g.Board(side, side), piece)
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


for piece, side in [("wazir", 10), ("wazir", 12), ("knight", 6)]:
    ours, theirs = our_time(piece, side), their_time(piece, side)
    times = f"{ours * 1e6:.0f} µs; Graphillion {theirs * 1e6:.0f} µs"
    print(f"{piece} {side}x{side}: {times}; {theirs / ours:.0f}x")
