"""Times jobs from Python against the same ones in `cargo bench`. Needs `pip install ./python numpy`.

The two sides take turns, and the fastest sample of each counts. Lower is better.
"""

import pathlib
import re
import subprocess
import sys
import time
from collections.abc import Callable

import gridtour as g

ROUNDS = 3
RATIOS = pathlib.Path(__file__).with_name("ratios.py")

Job = Callable[[], object]


def validate(dtype: str) -> Job:
    tour = g.Search(g.Board(1000, 1000), g.KNIGHT, start=(0, 0)).find()
    array = tour.to_numpy().astype(dtype)
    return lambda: g.validate_path(array, (0, 0), g.KNIGHT).end == tour.end


def find(side: int, mixed: bool) -> Job:
    search = g.Search(g.Board(side, side), g.KNIGHT, closed=True, mixed=mixed)
    return lambda: (tour := search.find()).is_closed and tour


def count() -> Job:
    return lambda: g.Search(g.Board(8, 6), g.KNIGHT).count_cycles() == 55_488_142


def generate() -> Job:
    board, recipe = g.Board(10, 10), g.Recipe(grade="hard")
    return lambda: all(
        g.Search(board, g.KING, seed=seed).generate(recipe).grade == "hard" for seed in range(10)
    )


def listing() -> Job:
    search = g.Search(g.Board(7, 6), g.KNIGHT, start=(0, 0), closed=True)
    return lambda: sum(map(bool, search.tours())) == 2_135_276


def sample() -> Job:
    samples = g.Search(g.Board(12, 12), g.WAZIR, closed=True).samples()
    return lambda: next(samples).is_closed


# Each is under its benchmark and its name there, and returns a false value if its answer is wrong.
JOBS = {
    ("validate", "validate 1000x1000/rows"): validate("uint32"),
    ("validate", "validate 1000x1000/i64 rows"): validate("int64"),
    ("find", "find/knight closed 3162"): find(3162, mixed=False),
    ("find", "find/knight closed and mixed 1000"): find(1000, mixed=True),
    ("count", "count cycles/knight 8x6"): count(),
    ("puzzles", "generate 10 10x10 Hidato/hard"): generate(),
    ("samples", "sample wazir 12x12/each after it"): sample(),
    ("recursion", "list closed 7x6 from a corner/tours"): listing(),
}


def rust_seconds(bench: str, name: str) -> float:
    command = [sys.executable, str(RATIOS), "--bench", bench, "--", "--exact", name]
    output = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    return float(re.findall(r"([\d.]+) µs", output)[0]) / 1e6


def one_call(job: Job) -> float:
    """The answer is freed off the clock, as the `find` benchmark frees its tour."""
    began = time.perf_counter()
    answer = job()
    seconds = time.perf_counter() - began
    assert answer
    return seconds


def python_seconds(job: Job) -> float:
    """Twenty samples in about a second and a half, as on the other side."""
    one_call(job)
    calls = max(1, round(0.075 / one_call(job)))
    return min(sum(one_call(job) for _ in range(calls)) for _ in range(20)) / calls


if __name__ == "__main__":
    for (bench, name), job in JOBS.items():
        rounds = [(rust_seconds(bench, name), python_seconds(job)) for _ in range(ROUNDS)]
        rust, python = map(min, zip(*rounds))
        print(f"{name:40} {rust * 1e3:9.3f} ms; Python {python * 1e3:9.3f} ms {python / rust:6.2f}")
