"""Bad input is a `ValueError` or a `TypeError` that names its cause, and never a panic."""

import inspect
import math
import subprocess
import sys

import pytest

import gridtour as g

BOARD = g.Board(3, 3)


def search(**keywords):
    return g.Search(BOARD, g.KING, **keywords)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: g.Board(0, 3), g.InputError, "no squares"),
        (lambda: g.Board(-1, 3), ValueError, "-1 is out of range"),
        (lambda: g.Board(2**40, 2**40), g.InputError, "passes the limit"),
        (lambda: g.Board(3, 3, topology="ring"), ValueError, "`flat`, `cylinder`, `torus`"),
        (lambda: g.Board(3, 3, waypoints={(0, 0), (1, 1)}), TypeError, "squares in order"),
        (lambda: BOARD[3, 0], g.InputError, "off a board 3 wide"),
        (lambda: BOARD[-1, 0], ValueError, "-1 is out of range"),
        (lambda: BOARD[0], TypeError, "expected a pair, not 0"),
        (lambda: list(BOARD), TypeError, "not iterable"),
        (lambda: g.Board.from_grid("1 2"), TypeError, "`Board.parse` reads text"),
        (lambda: g.Board.from_grid([b"12"]), TypeError, "row 0"),
        (lambda: g.Board.from_grid([[1], {2}]), TypeError, "row 1"),
        (lambda: g.Board.from_grid({(1, 2): 3}), TypeError, "array of rows"),
        (lambda: g.Board.from_grid([]), g.InputError, "no squares"),
        (lambda: g.Board.from_grid([[1, 2], [3]]), g.InputError, "row 1 has 1 cells"),
        (lambda: g.Board.from_grid([[1, 2.5]]), g.InputError, r"2.5 at \(0, 1\)"),
        (lambda: g.Board.from_grid([[1, True]]), g.InputError, r"True at \(0, 1\)"),
        (lambda: g.Board.from_grid([[2**31]]), g.InputError, "too far from zero"),
        (lambda: g.Board.from_grid([[0]], blank=0, hole=0), ValueError, "must differ"),
        (lambda: g.Board.from_grid(BOARD, blank=0), TypeError, "array of rows"),
        (lambda: g.Board.from_grid([range(10**6)] * 10**6), g.InputError, "passes the limit"),
        (lambda: g.Board.from_grid([[1], range(10**12)]), g.InputError, "passes the limit"),
        (lambda: g.Board.parse("1 2\n3 x"), g.ParseError, "line 2, column 3"),
        (lambda: g.Board.from_json('{"version": 1, "wall": []}'), ValueError, "unknown field"),
        (lambda: g.Board.from_json("[" * 10**5), ValueError, "line 1"),
        (lambda: g.Search(BOARD, "pawn"), g.ParseError, "pawn"),
        (lambda: g.Search(BOARD, [(0, 1)]), TypeError, "a piece or its name"),
        (lambda: search(start={0, 1}), TypeError, "a pair"),
        (lambda: search(start=(0, 1, 2)), TypeError, "a pair"),
        (lambda: search(closed="no"), TypeError, "bool"),
        (lambda: search(timeout=-1), ValueError, "not a time"),
        (lambda: search(timeout=math.nan), ValueError, "not a time"),
        (lambda: search(strategy="fast"), ValueError, "auto, warnsdorff, plain"),
        (lambda: search(watch=1), TypeError, "a function"),
        (lambda: search().replace(close=True), TypeError, "close"),
        (lambda: search(start=(9, 9)).tours(), g.InputError, "off a board"),
        (lambda: search(start=(0, 0)).count_cycles(), g.InputError, "takes no `start`"),
        (lambda: search(mixed=True).longest(), g.InputError, "`longest` cannot obey `mixed`"),
        (lambda: g.Recipe("zip"), ValueError, "numbers, waypoints, holes"),
        (lambda: g.Recipe(rating=range(70, 80)), TypeError, "a pair"),
    ],
)
def test_the_message_names_the_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()


ODD = [
    None,
    True,
    -1,
    0,
    2,
    2**31,
    2**64 - 1,
    10**5000,
    0.5,
    math.inf,
    "",
    "\ud800",
    b"1",
    object(),
]
ODD += [[], [[]], (0, 0), (1, 2**64 - 1), [(0, 1), (1, 1)], [(-(2**31), 2**31 - 1)], range(10**15)]


def calls():
    """Each function, with arguments that it takes."""
    puzzle = search().generate(g.Recipe(grade="easy"))
    yield from [
        (g.Board, [3, 3]),
        (g.Board.hexagon, [2]),
        (g.Board.from_grid, [[[1, 2]]]),
        (g.Board.from_squares, [3, 3, [(0, 0)]]),
        (g.Board.parse, ["1 ."]),
        (g.Board(3, 3).__setitem__, [(0, 0), 1]),
        (g.Board(3, 3).add_wall, [(0, 0), (0, 1)]),
        (g.Board(3, 3).remove_link, [(0, 0), (0, 1)]),
        (BOARD.to_svg, []),
        (BOARD.to_numpy, []),
        (lambda offsets: g.Search(BOARD, g.Piece(offsets)).count(), [[(0, 1)]]),
        (g.Piece.leaper, [1, 2]),
        (g.KING.with_reach, [2]),
        (g.Recipe, ["numbers"]),
        (g.Search, [BOARD, g.KING]),
        (g.Tour.from_json, [puzzle.solution.to_json()]),
        (g.validate_path, [puzzle.solution, puzzle.solution.start, g.KING]),
        (g.moves, [BOARD, (0, 0), g.KING]),
        (g.parse_moves, ["a1", 3, 3]),
        (g.format_moves, [[(0, 0)], 3, 3]),
        (search().generate, [g.Recipe(grade="easy")]),
        (puzzle.search().hint_at, [(0, 0)]),
        (puzzle.search_on, [BOARD]),
        (puzzle.mistakes, [BOARD]),
    ]


@pytest.mark.parametrize(("function", "good"), list(calls()))
def test_no_odd_argument_gives_another_exception(function, good):
    parameters = inspect.signature(function).parameters.values()
    keywords = [each.name for each in parameters if each.kind is each.KEYWORD_ONLY]
    tries = [([*good[:nth], odd, *good[nth + 1 :]], {}) for nth in range(len(good)) for odd in ODD]
    tries += [(good, {keyword: odd}) for keyword in keywords for odd in ODD]
    function(*good)
    refused = 0
    for arguments, keywords in tries:
        try:
            answer = function(*arguments, **keywords)
            if isinstance(answer, g.Search):
                answer.find()
        except (TypeError, ValueError, g.Impossible, g.Limit):
            refused += 1
    assert refused > 0


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the address space")
@pytest.mark.parametrize("call", ["tour.squares", "tour.to_svg()", "g.Board(16000, 16000)"])
def test_a_lack_of_memory_is_an_exception(call):
    program = f"""
import pathlib, resource
import gridtour as g
tour = g.Search(g.Board(1000, 1000), g.WAZIR).find()
pages = int(pathlib.Path("/proc/self/statm").read_text().split()[0])
resource.setrlimit(resource.RLIMIT_AS, [pages * resource.getpagesize() + 2**24] * 2)
{call}
"""
    command = [sys.executable, "-c", program]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.stderr.splitlines()[-1].startswith("MemoryError")
