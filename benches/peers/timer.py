"""Runs gridtour through timer.rs, so that each script times both sides in one run."""

import functools
import pathlib
import subprocess

ROOT = pathlib.Path(__file__).resolve().parents[2]
Square = tuple[int, int]


@functools.cache
def _timer() -> "subprocess.Popen[str]":
    command = ["cargo", "bench", "--quiet", "--bench", "timer"]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def gridtour(task: str, piece: str, board: str, seed: int = 0) -> tuple[float, str]:
    """The seconds that a task took, and its answer."""
    print(task, piece, seed, board, file=_timer().stdin, flush=True)
    seconds, answer = _timer().stdout.readline().rstrip("\n").split(" ", 1)
    return float(seconds), answer


def blank(rows: int, cols: int) -> str:
    return "/".join([" ".join("." * cols)] * rows)


def graph(piece: str, squares: list[Square]) -> dict[Square, list[Square]]:
    """Each square's moves, for the king, the wazir or a leaper such as "2,3"."""
    leaps = {"king": "0,1+1,1", "wazir": "0,1"}.get(piece, piece).split("+")
    offsets = {
        (down * i, right * j)
        for a, b in (map(int, leap.split(",")) for leap in leaps)
        for down, right in [(a, b), (b, a)]
        for i in (1, -1)
        for j in (1, -1)
    }
    present = set(squares)
    return {
        (row, col): [to for down, right in sorted(offsets) if (to := (row + down, col + right)) in present]
        for row, col in squares
    }


def rectangle(rows: int, cols: int) -> list[Square]:
    return [(row, col) for row in range(rows) for col in range(cols)]
