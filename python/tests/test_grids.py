"""Boards, pieces and validation, from lists and from text."""

import pytest

import gridtour as g

KINGS_TOUR = [[3, 2, 1], [6, 4, 0], [5, 7, 8]]


@pytest.mark.parametrize(
    "grid",
    [
        KINGS_TOUR,
        tuple(map(tuple, KINGS_TOUR)),
        [[float(number) for number in row] for row in KINGS_TOUR],
        g.Board.from_grid(KINGS_TOUR),
        g.Board.parse("\ufeff3;2;1\r\n6;4;0\r\n5;7;8\r\n"),
        g.Search(KINGS_TOUR, g.KING, first_number=0).find(),
    ],
)
def test_every_form_of_a_grid_validates(grid):
    assert g.validate_path(grid, (1, 2), g.KING) == g.PathSummary((2, 2), 9, True)


def test_a_fault_has_its_place():
    with pytest.raises(ValueError, match=r"cannot move from \(1, 0\) to 8 at \(1, 2\)") as raised:
        g.validate_path([[1, 2, 3], [7, 4, 8], [6, 5, 9]], [0, 0], "king")
    assert isinstance(raised.value, g.PathError)
    assert raised.value.kind == "illegal_move"
    assert raised.value.evidence == {"from": (1, 0), "to": (1, 2), "number": 8}


def test_cells_go_in_and_come_back():
    board = g.Board.from_grid([[1, None, "."], ["#", -5, 0]])
    assert board.tolist() == [[1, None, None], ["#", -5, 0]]
    assert (board.width, board.height, board[1, 0], board[0, 1]) == (3, 2, "#", None)
    board[1, 0], board[0, 0], board[0, 1] = None, "#", 7
    assert str(board) == " #  7  .\n . -5  0"


def test_declared_marks_are_obeyed():
    expected = g.Board.parse("1 .\n# .")
    assert g.Board.from_grid([[1, 0], [-1, 0]], blank=0, hole=-1) == expected
    assert (
        g.Board.from_grid([[1, float("nan")], ["x", None]], blank=float("nan"), hole="x")
        == expected
    )
    assert g.Board.from_grid([[1, 0], [None, 0]], blank=0, hole=None) == expected
    assert g.Board.from_grid([[False, True]], blank=True, hole=False).tolist() == [["#", None]]
    assert g.Board.parse("S0\n@0", blank="0", hole=["@", "T"], start="S") == expected
    assert g.Board.parse("..E", end="E").tolist() == [[None, None, 3]]
    assert g.Board.parse("2 . 1", waypoints=True).waypoints == ((0, 2), (0, 0))
    assert g.Board.parse(" . .\n. . .\n . .", hex=True) == g.Board.hexagon(2)


def test_rules_are_the_same_by_keyword_by_method_and_as_text():
    wall, link, waypoints = ((0, 1), (0, 2)), ((2, 0), (2, 1)), ((0, 0), (2, 2))
    made = g.Board(4, 3, walls=[wall], links={link}, waypoints=iter(waypoints), topology="torus")
    edited = g.Board(4, 3)
    edited.add_wall(*wall)
    edited.add_link(*link)
    edited.waypoints, edited.topology = waypoints, "torus"
    assert made == edited == g.Board.parse(str(made))
    assert (made.walls, made.links, made.waypoints) == ((wall,), (link,), waypoints)
    assert made.topology == "torus"
    assert [made.remove_wall(*wall), made.remove_wall(*wall)] == [True, False]
    assert [made.remove_link(*link), made.remove_link(*link)] == [True, False]


def test_an_edit_reaches_no_copy_and_no_search():
    board = g.Board(4, 3)
    copies, search = [board.copy(), g.Board.from_grid(board)], g.Search(board, g.KNIGHT)
    board[0, 0] = "#"
    assert copies == [g.Board(4, 3)] * 2
    assert search.count() == 16


def test_pieces():
    assert g.Piece.leaper(1, 2) == g.KNIGHT
    assert g.Piece.parse("rook+bishop") == g.ROOK | g.BISHOP
    assert str(g.KNIGHT.with_reach("unlimited")) == "knight*"
    assert (g.QUEEN.reach((0, 1)), g.WAZIR.with_reach(3).reach((0, 1))) == ("unlimited", 3)
    assert g.Piece([(0, -1), [1, 0]]).offsets == [(0, -1), (1, 0)]
    assert sorted(g.moves(g.Board.hexagon(2), (0, 1), g.HEX)) == [(0, 2), (1, 0), (1, 1)]


def test_move_lists():
    squares = g.parse_moves("a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1", 4, 3)
    assert g.validate_path(g.Board.from_squares(4, 3, squares), squares[0], g.KNIGHT).end == (2, 3)
    assert g.format_moves(squares[:3], 4, 3) == "a3 c2 a1"
