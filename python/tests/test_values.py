"""Values compare, pickle, print and draw."""

import copy
import gc
import pickle
import weakref
from concurrent.futures import ProcessPoolExecutor
from xml.etree import ElementTree

import pytest

import gridtour as g

BOARD = g.Board(4, 3, holes=[(0, 0)], walls=[((1, 1), (1, 2))])
SEARCH = g.Search(g.Board(4, 3), g.KING, start=[0, 0], symmetric=None, timeout=60, strategy="auto")
TOUR = SEARCH.find()
ROUTE = g.Search(BOARD, g.WAZIR).walk()
PUZZLE = SEARCH.generate(g.Recipe(grade="easy"))
HINT = PUZZLE.search().hint()
STORED = [BOARD, TOUR, ROUTE, PUZZLE, HINT, g.KNIGHT | g.ROOK, g.Recipe("holes")]
OTHERS = [
    SEARCH,
    SEARCH.replace(symmetric="half_turn", part=(0, 2), seed=0, closed=True, watch=print),
    PUZZLE.search(max_steps=5),
    SEARCH.uniqueness(),
    HINT.steps[0],
    HINT.action,
    TOUR.to_svg(),
    g.validate_path(TOUR, (0, 0), g.KING),
]


def name(value):
    return type(value).__name__


@pytest.mark.parametrize("value", STORED + OTHERS, ids=name)
def test_a_value_equals_its_copies_and_nothing_else(value):
    for twin in [pickle.loads(pickle.dumps(value)), copy.copy(value), copy.deepcopy(value)]:
        assert (type(twin), twin) == (type(value), value)
        if not isinstance(value, g.Board | g.Search):
            assert hash(twin) == hash(value)
    assert [other for other in STORED + OTHERS if other == value] == [value]


@pytest.mark.parametrize("value", STORED, ids=name)
def test_json_opens_again(value):
    assert type(value).from_json(value.to_json()) == value


@pytest.mark.parametrize("value", [BOARD, g.Board(8, 8), g.QUEEN, g.Recipe(), SEARCH], ids=name)
def test_a_repr_makes_the_value(value):
    assert eval(repr(value), vars(g)) == value


def test_other_reprs_are_short():
    assert repr(g.Board(1000, 800)) == "<Board 1000x800>"
    assert repr(PUZZLE) == "<Puzzle 4x3, easy>"
    search = g.Search(g.Board(3, 1), g.WAZIR, start=(0, 0))
    assert repr(search) == "Search(Board(3, 1), Piece.parse('wazir'), start=(0, 0))"
    assert repr(search.find()) == "<Tour 3x1, open, from (0, 0) to (0, 2)>"
    assert (
        repr(search.replace(start=(0, 1)).longest()) == "<Route 3x1, visits=2, bound=2, missed=1>"
    )


def test_searches_and_exceptions_cross_between_processes():
    search = g.Search(g.Board(6, 5), g.KNIGHT)
    with ProcessPoolExecutor(2) as pool:
        parts = [search.replace(part=(index, 3)) for index in range(3)]
        assert sum(pool.map(g.Search.count_cycles, parts)) == 8
        error = pool.submit(g.Search.find, search.replace(start=(0, 0), end=(0, 0))).exception()
    assert (type(error), error.kind, error.evidence["square"]) == (
        g.Impossible,
        "same_ends",
        (0, 0),
    )


@pytest.mark.parametrize("value", [BOARD, TOUR, ROUTE, PUZZLE, TOUR.to_svg(hex=True)], ids=name)
def test_a_notebook_draws_it(value):
    assert ElementTree.fromstring(value._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"


def test_a_notebook_does_not_draw_a_huge_board():
    assert g.Board(200, 200)._repr_svg_() is None


def test_each_option_changes_the_picture():
    options = {"closed": True, "numbers": False, "hex": True, "print": True, "clues": PUZZLE.board}
    pictures = {PUZZLE.solution.to_svg(**{option: value}) for option, value in options.items()}
    assert len(pictures | {PUZZLE.solution.to_svg()}) == 6


def test_a_watcher_that_holds_its_search_is_collected():
    class Owner:
        def watch(self, progress):
            pass

    owner = Owner()
    owner.search = SEARCH.replace(watch=owner.watch)
    owner.tours = owner.search.tours()
    reference = weakref.ref(owner)
    del owner
    gc.collect()
    assert reference() is None
