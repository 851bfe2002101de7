"""Making, checking and playing puzzles."""

import json

import pytest

import gridtour as g

KING = g.Search(g.Board(5, 5), g.KING, seed=1)
WAZIR = g.Search(g.Board(5, 5), g.WAZIR, seed=1)


def play(puzzle):
    board = puzzle.board
    while hint := puzzle.search_on(board).hint():
        last = hint.steps[-1]
        assert str(last) in str(hint)
        match hint.action:
            case g.Place(square, number):
                assert g.Claim("holds", (square,), number) in last.claims
                board[square] = number
            case g.Link(one, other):
                assert {one, other} in [set(claim.squares) for claim in last.claims]
                board.add_link(one, other)
    return board


def test_hints_finish_a_hidato():
    puzzle = KING.generate(g.Recipe(grade="hard"))
    assert puzzle.grade == puzzle.search().grade() == "hard"
    assert play(puzzle) == g.Board.from_grid(puzzle.solution) != puzzle.board


def test_hints_finish_a_zip():
    puzzle = WAZIR.generate(g.Recipe("waypoints", walls=3))
    board = play(puzzle)
    assert (len(board.links), puzzle.mistakes(board)) == (24, [])


def test_a_hint_has_its_parts():
    search = g.Search(g.Board.parse("1 . 3 ."), g.WAZIR)
    hint = search.hint_at((0, 1))
    assert (hint.action, hint.grade) == (g.Place((0, 1), 2), "easy")
    (step,) = hint.steps
    assert (step.rule, step.scope, step.region, step.dark) == ("only_neighbour", "certain", (), ())
    assert dict(zip(step.numbers, step.squares, strict=True)) == {1: (0, 0), 3: (0, 2)}
    assert set(hint.because) == {(0, 0), (0, 2)}
    assert search.hint_at((0, 0)) is None


def test_slips():
    puzzle = g.Search(g.Board.parse("1 . . ."), g.WAZIR).to_puzzle()
    (conflict,) = puzzle.search_on([[1, None, 2, None]]).conflicts()
    assert (conflict.kind, conflict.squares) == ("not_a_move", ((0, 0), (0, 2)))
    assert puzzle.mistakes([[1, None, 2, None]]) == [g.Place((0, 2), 2)]
    with pytest.raises(g.Limit):
        puzzle.search(timeout=0).find()


def test_uniqueness_is_true_only_of_one_solution():
    one, several = g.Search(KING.puzzle(), g.KING).uniqueness(), KING.uniqueness()
    assert (bool(one), one.other) == (True, None)
    assert not several
    assert several.solution != several.other


def test_a_design_keeps_its_line_and_its_squares():
    line = KING.find()
    assert KING.generate(g.Recipe(), solution=line).solution == line
    rim = {(row, col) for row in range(5) for col in range(5) if {row, col} & {0, 4}}
    board = WAZIR.generate(g.Recipe(), clue_squares=rim).board
    assert {square for square in line.squares if board[square]} == rim


def test_a_recipe_holds_every_keyword():
    keywords = {"grade": "easy", "hide_ends": True, "walls": "unlimited", "most_clues": 7}
    recipe = g.Recipe("holes", symmetry=["up_down"], rating=(3, 9), **keywords)
    expected = {"clues": "holes", "symmetries": ["up_down"], "rating": [3, 9], **keywords}
    assert json.loads(recipe.to_json()).items() >= expected.items()
    assert g.Recipe(symmetry="half_turn") == g.Recipe(symmetry={"half_turn"}) != g.Recipe()


def test_a_rating_is_met_or_named():
    rating = KING.generate(g.Recipe()).search().rating()
    close = range(rating - 5, rating + 6)
    assert KING.generate(g.Recipe(rating=(close[0], close[-1]))).search().rating() in close
    with pytest.raises(g.InputError) as raised:
        g.Search(g.Board(5, 4), g.KING).generate(g.Recipe(symmetry="diagonal"))
    assert (raised.value.kind, raised.value.evidence["demand"]) == ("unmet_recipe", "symmetry")


def test_a_puzzle_of_version_1_is_given_its_piece():
    puzzle = KING.generate(g.Recipe())
    record = json.loads(puzzle.to_json()) | {"version": 1}
    del record["question"]
    old = g.Puzzle.from_json(json.dumps(record))
    with pytest.raises(g.InputError, match="with_piece"):
        old.search().find()
    assert old.with_piece(g.KING) == puzzle
