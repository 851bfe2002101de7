"""Each question and each keyword reaches the crate."""

import math
from itertools import islice

import pytest

import gridtour as g


def knight(width, height, **keywords):
    return g.Search(g.Board(width, height), g.KNIGHT, **keywords)


def test_a_tour_keeps_to_its_keywords():
    tour = knight(8, 8, start=(0, 0), end=(2, 1), closed=True, first_number=10).find()
    assert g.validate_path(tour.tolist(), (0, 0), g.KNIGHT) == g.PathSummary((2, 1), 64, True)
    assert (tour.start, tour.end, tour.is_closed, tour.square_count) == ((0, 0), (2, 1), True, 64)
    assert [tour[square] for square in tour.squares] == list(range(10, 74))
    assert (tour.square_of(73), tour.square_of(9)) == ((2, 1), None)


def test_the_seed_and_mixing_choose_the_tour():
    searches = [knight(8, 8), knight(8, 8, seed=0), knight(8, 8, seed=1), knight(8, 8, mixed=True)]
    tours = [search.find() for search in searches]
    assert tours[0] == tours[1]
    assert len(set(tours)) == 3


def test_counts():
    search = knight(6, 5)
    assert (search.count(), search.count_cycles(), search.count_cycle_classes()) == (37568, 8, 3)
    assert search.replace(closed=True).count() == 8 * 2 * 30
    assert knight(4, 3).count_classes() == 3
    assert list(knight(3, 4).counts_by_height()) == [0, 0, 0, 16]
    assert list(knight(3, 12).cycle_counts_by_height())[9:] == [16, 0, 176]
    assert knight(6, 6, symmetric="quarter_turn").count_cycle_classes() == 5
    assert knight(6, 6, symmetric=["quarter_turn", "left_right"]).count_cycles() == 0


def test_a_count_of_any_size_is_an_int():
    # The wazir's cycles of three columns double with every two rows.
    assert g.Search(g.Board(3, 402), g.WAZIR).count_cycles() == 2**200


def test_lists_are_lazy_and_whole():
    assert next(knight(30, 30).tours()).square_count == 900
    tours = knight(4, 3).tours()
    assert iter(tours) is tours
    assert len(set(tours)) == 16
    assert list(tours) == list(knight(3, 3).tours()) == []
    parts = [set(knight(6, 5, part=(index, 2)).cycles()) for index in range(2)]
    assert parts[0] | parts[1] == set(knight(6, 5).cycles())
    assert len(parts[0]) + len(parts[1]) == 8
    assert set(islice(knight(4, 3).samples(), 300)) == set(knight(4, 3).tours())


def test_events():
    *events, tour = knight(5, 5, start=(0, 0), strategy="plain").events()
    assert events[0] == g.Visit((0, 0), 1)
    assert sum(isinstance(event, g.Backtrack) for event in events) == 263
    assert sum(isinstance(event, g.Visit) for event in events) == tour.steps == 288
    with pytest.raises(g.Impossible):
        list(knight(3, 3, strategy="warnsdorff").events())


def test_routes():
    search = g.Search(g.Board.parse(". . . . # .\n. # . # # #"), g.WAZIR, start=(1, 0), end=(0, 3))
    path, walk = search.longest(), search.walk()
    assert path.squares == [(1, 0), (0, 0), (0, 1), (0, 2), (0, 3)]
    assert (path.missed, path.bound, path.is_best) == ([(0, 5), (1, 2)], 5, True)
    assert walk.tolist() == [[2, 3, 4, 7, "#", None], [1, "#", 5, "#", "#", "#"]]
    assert "4/6" in str(walk)
    assert (walk.is_closed, knight(3, 3, closed=True).longest().is_closed) == (False, True)


def test_impossible_has_its_proof():
    with pytest.raises(g.Impossible, match="^there is no tour: .* 13 light and 12 dark") as raised:
        knight(5, 5, closed=True).find()
    assert raised.value.kind == "colour_count"
    assert raised.value.evidence == {"light": 13, "dark": 12, "colouring": "chessboard"}
    assert not isinstance(raised.value, ValueError)


def test_a_proof_after_an_opening_holds_another():
    with pytest.raises(g.Impossible) as raised:
        g.Search(g.Board.parse(". . . .\n1 2 3 4\n. . . ."), g.WAZIR).find()
    assert raised.value.kind == "after_opening"
    assert isinstance(raised.value.evidence["reason"], g.Impossible)


@pytest.mark.parametrize(
    ("keywords", "kind"),
    [({"max_steps": 10}, "steps"), ({"max_memory": 10}, "memory"), ({"timeout": 0}, "time")],
)
def test_a_limit_says_which_it_is(keywords, kind):
    with pytest.raises(g.Limit, match="gave up") as raised:
        knight(7, 8, **keywords).count_cycles()
    assert raised.value.kind == kind
    assert isinstance(raised.value.evidence["progress"], g.Progress)


def test_a_timeout_may_be_endless():
    assert knight(4, 3, timeout=math.inf).count() == 16


def test_a_list_that_gave_up_never_seems_complete():
    tours = knight(6, 6, max_steps=1000).tours()
    for _ in range(2):
        with pytest.raises(g.Limit):
            list(tours)
