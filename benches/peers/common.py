"""What the scripts here share. They need `pip install ./python`, run at the root of the checkout."""

import pathlib
import statistics
import time
from collections.abc import Callable
from typing import TypeVar

import gridtour as g

ROOT = pathlib.Path(__file__).resolve().parents[2]

Answer = TypeVar("Answer")
Moves = dict[g.Square, list[g.Square]]


def timed(job: Callable[[], Answer]) -> tuple[float, Answer]:
    """The median seconds of five runs, or of fewer once they have taken a second, and the answer."""
    times: list[float] = []
    while True:
        began = time.perf_counter()
        answer = job()
        times.append(time.perf_counter() - began)
        if len(times) == 5 or sum(times) > 1:
            return statistics.median_high(times), answer


def settle(search: g.Search, piece: g.Piece | str) -> tuple[float, str]:
    """The seconds for `find`, and "yes" if it gives a valid tour or "no" if it gives a proof."""

    def find() -> g.Tour | None:
        try:
            return search.find()
        except g.Impossible:
            return None

    seconds, tour = timed(find)
    if tour is None:
        return seconds, "no"
    g.validate_path(tour, tour.start, piece)
    return seconds, "yes"


def graph(board: g.Board, piece: g.Piece | str) -> Moves:
    """Each square's moves, all in reading order."""
    squares = [(row, col) for row in range(board.height) for col in range(board.width)]
    return {at: sorted(g.moves(board, at, piece)) for at in squares if board[at] != "#"}
