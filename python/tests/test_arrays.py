"""NumPy arrays, in and out, and doing without them."""

import subprocess
import sys

import numpy as np
import pytest

import gridtour as g

TOUR = np.array([[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]])
FORMS = {
    **{
        dtype: TOUR.astype(dtype)
        for dtype in ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", ">i4", ">u8", "f4", "f8", "O"]
    },
    "by columns": np.asfortranarray(TOUR),
    "strided": np.repeat(TOUR, 2, axis=1)[:, ::2],
    "backwards": TOUR[::-1].copy()[::-1],
    "unaligned": np.frombuffer(b" " + TOUR.tobytes(), TOUR.dtype, offset=1).reshape(3, 4),
    "rows": list(TOUR),
    "scalars": [list(row) for row in TOUR],
    "float scalars": [list(row) for row in TOUR.astype("f4")],
    "masked": np.ma.array(TOUR),
}


@pytest.mark.parametrize("grid", FORMS.values(), ids=FORMS)
def test_every_type_and_layout_is_the_same_grid(grid):
    assert g.validate_path(grid, np.array([0, 0]), g.KNIGHT).end == (1, 0)
    assert g.Board.from_grid(grid).tolist() == TOUR.tolist()


def test_numbers_past_32_bits_are_validated_and_never_cut_short():
    for high in [TOUR + 2**40, TOUR.astype("u8") + 2**63, np.asfortranarray(TOUR + 2**40)]:
        assert g.validate_path(high, (0, 0), g.KNIGHT).end == (1, 0)
        with pytest.raises(g.InputError, match=r"\(0, 0\) is too far from zero"):
            g.Board.from_grid(high)


def test_a_large_array_is_validated_on_a_thread_of_its_own():
    row = np.arange(3_000_000).reshape(1, -1)
    assert g.validate_path(row, (0, 0), g.WAZIR).end == (0, 2_999_999)
    with pytest.raises(g.InputError, match="off a board"):
        g.validate_path(row, (1, 0), g.WAZIR)


def test_a_masked_number_is_a_blank():
    assert g.Board.from_grid(np.ma.masked_equal([[1, 2]], 2)).tolist() == [[1, None]]


def test_a_grid_goes_out_and_comes_back():
    board = g.Board.parse("1 . 3\n# . .")
    assert np.asarray(board).tolist() == board.to_numpy().tolist() == [[1, 0, 3], [-1, 0, 0]]
    assert np.asarray(board, dtype=float).dtype == float
    assert g.Board.from_grid(board.to_numpy(blank=9, hole=8), blank=9, hole=8) == board
    assert g.Board(2, 1, holes=np.argwhere([[False, True]])).tolist() == [[None, "#"]]


def test_a_mark_never_passes_for_a_number():
    assert g.Board.parse("0 -1").to_numpy().tolist() == [[0, -1]]
    for text, name in [("0 .", "blank"), ("-1 #", "hole")]:
        with pytest.raises(ValueError, match=f"another `{name}`"):
            g.Board.parse(text).to_numpy()


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        (np.arange(4), "row 0 to be a list"),
        (np.array(4), "a list or an array of rows"),
        (np.ones((2, 2, 2), int), r"at \(0, 0\) is not a whole number"),
        (np.ones((2, 2), bool), "True at"),
        (np.full((2, 2), np.nan), "nan at"),
        (np.ones((0, 3), int), "no squares"),
        (np.ones((3, 0), int), "no squares"),
        (np.broadcast_to(1, (10**6, 10**6)), "passes the limit"),
        (np.broadcast_to(1.0, (10**6, 10**6)), "passes the limit"),
    ],
)
def test_a_bad_array_is_refused(grid, message):
    for call in [g.Board.from_grid, lambda grid: g.validate_path(grid, (0, 0), g.KING)]:
        with pytest.raises((TypeError, ValueError), match=message):
            call(grid)


def test_numpy_is_needed_only_to_make_an_array():
    program = """
import sys
import gridtour as g
assert g.validate_path([[1, 2]], (0, 0), g.KING).end == (0, 1) and "numpy" not in sys.modules
sys.modules["numpy"] = None
g.Search([[None, None]], g.KING).find().to_numpy()
"""
    command = [sys.executable, "-c", program]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.stderr.splitlines()[-1].startswith("ModuleNotFoundError")
