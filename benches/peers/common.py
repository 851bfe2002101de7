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


def settle(
    board: g.Board,
    piece: g.Piece | str,
    start: g.Square | None = None,
    end: g.Square | None = None,
    closed: bool = False,
    seed: int = 0,
) -> tuple[float, str]:
    """The seconds for `find`, and "yes" for a tour that answers the question or "no" for a proof."""
    search = g.Search(board, piece, start=start, end=end, closed=closed, seed=seed)

    def find() -> g.Tour | None:
        try:
            return search.find()
        except g.Impossible:
            return None

    seconds, tour = timed(find)
    if tour is None:
        return seconds, "no"
    summary = g.validate_path(tour, start or tour.start, piece)
    assert end in (None, summary.end) and (summary.is_closed or not closed)
    for asked, found in zip(board.tolist(), tour.tolist(), strict=True):
        for given, cell in zip(asked, found, strict=True):
            assert cell != "#" if given is None else cell == given
    return seconds, "yes"


def graph(board: g.Board, piece: g.Piece | str) -> Moves:
    """Each square's moves, all in reading order."""
    squares = [(row, col) for row in range(board.height) for col in range(board.width)]
    return {at: sorted(g.moves(board, at, piece)) for at in squares if board[at] != "#"}
