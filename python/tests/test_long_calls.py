"""Progress, other threads and Ctrl-C. A search that failed to stop would meet its timeout."""

import io
import signal
import threading

import pytest
from tqdm import tqdm

import gridtour as g

# No tour starts on the rarer colour, and plain backtracking cannot see that.
ENDLESS = g.Search(g.Board(9, 9), g.KNIGHT, start=(0, 1), strategy="plain", timeout=60)


@pytest.fixture(autouse=True)
def ctrl_c_is_heard():
    """A process that a shell starts in the background ignores it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def interrupt(call, after=0.2):
    """Ctrl-C comes from another thread, so only if the call lets that run."""

    def run():
        threading.Timer(after, signal.raise_signal, [signal.SIGINT]).start()
        call()

    with pytest.raises(KeyboardInterrupt) as raised:
        run()
    return raised


@pytest.mark.parametrize("ask", [ENDLESS.find, ENDLESS.count, lambda: next(ENDLESS.tours())])
def test_ctrl_c_stops_a_search(ask):
    # Had it waited for the timeout, it would have come while the `Limit` was being made.
    assert interrupt(ask).traceback[-1].path.name != "_errors.py"


def test_a_quick_list_gives_other_threads_their_turn_and_heeds_ctrl_c():
    tours = g.Search(g.Board(8, 8), g.KNIGHT, timeout=60).tours()
    interrupt(lambda: all(tours))
    with pytest.raises(g.Limit) as raised:
        next(tours)
    assert raised.value.kind == "stopped"


def test_ctrl_c_leaves_a_long_call_that_has_no_watcher():
    answers, board = [], g.Board(4096, 4096)
    # `extend` would take the answer before Python itself could look at the signal.
    interrupt(lambda: answers.extend(map(str, [board])), after=0.02)
    assert answers == []


def test_tqdm_follows_a_count_to_its_end():
    with tqdm(file=io.StringIO(), mininterval=0) as bar:

        def watch(progress):
            bar.total = progress.total
            return bar.update(progress.swept - bar.n)

        assert g.Search(g.Board(6, 6), g.KNIGHT, watch=watch).count_cycles() == 9862
        assert bar.n == bar.total == 36


def test_an_exception_from_the_watcher_comes_through():
    with pytest.raises(ZeroDivisionError):
        ENDLESS.replace(watch=lambda progress: 1 / 0).find()


def test_the_watcher_can_stop_a_search_or_settle_for_a_route():
    def stop(progress):
        if progress.steps > 0:
            raise StopIteration

    with pytest.raises(g.Limit) as raised:
        ENDLESS.replace(watch=stop).find()
    assert raised.value.kind == "stopped"
    assert raised.value.evidence["progress"].steps > 0

    def settle(progress):
        if progress.best > 0:
            raise StopIteration

    holes = [(row, col) for row in range(60) for col in range(60) if (row * row + col**3) % 11 == 0]
    route = g.Search(g.Board(60, 60, holes=holes), g.WAZIR, watch=settle, timeout=60).longest()
    assert 0 < len(route.squares) < route.bound
