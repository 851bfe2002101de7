"""The types and the docs of the compiled half. Import these names from `gridtour`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Final, Literal, Protocol, TypeAlias, final, type_check_only

import numpy as np
from numpy.typing import DTypeLike, NDArray
from typing_extensions import Self

from gridtour._records import (
    Backtrack,
    Conflict,
    Link,
    PathSummary,
    Place,
    Progress,
    Step,
    Svg,
    Uniqueness,
    Visit,
)
from gridtour._types import Cell, Grade, Square, Strategy, Symmetry, Topology

__all__ = [
    "VERSION",
    "Board",
    "Grid",
    "Hint",
    "Piece",
    "Puzzle",
    "Recipe",
    "Route",
    "Search",
    "Tour",
    "format_moves",
    "moves",
    "parse_moves",
    "validate_path",
]

VERSION: Final[str]

@type_check_only
class _Array(Protocol):
    def __array__(self) -> Any: ...

_Grid: TypeAlias = Grid | Sequence[Sequence[float | str | None]] | _Array
_Piece: TypeAlias = Piece | str
_Most: TypeAlias = int | Literal["unlimited"]
_Watch: TypeAlias = Callable[[Progress], object]

def validate_path(grid: _Grid, start: Square, piece: _Piece) -> PathSummary:
    """Checks that the numbers on `grid` are a tour by `piece` that begins at `start`.

    The first number is whatever `start` holds, and the time is linear in the squares. An array of
    32-bit or 64-bit integers in C order is read in place, so no thread may write to it meanwhile.

    >>> validate_path([[3, 2, 1], [6, 4, 0], [5, 7, 8]], (1, 2), KING)
    PathSummary(end=(2, 2), square_count=9, is_closed=True)

    Raises:
        PathError: for the first fault.
    """

def moves(grid: _Grid, square: Square, piece: _Piece) -> list[Square]:
    """The squares that `piece` can move to from `square`, each once, in the piece's own order.

    Walls and joined edges are obeyed. A hole, or a square off the grid, has no moves.

    >>> moves(Board(8, 8), (0, 0), KNIGHT)
    [(2, 1), (1, 2)]
    """

def parse_moves(text: str, width: int, height: int) -> list[Square]:
    """Reads squares such as `a1 b3 c1`, or `1. Na1 2. Nb3`. Rank 1 is the bottom row.

    >>> parse_moves("a1 -> b3", 8, 8)
    [(7, 0), (5, 1)]
    """

def format_moves(squares: Iterable[Square], width: int, height: int) -> str:
    """Writes squares as `a1 b3 c1`, which `parse_moves` reads."""

@type_check_only
class _Stored:
    def to_json(self) -> str:
        """The value as JSON, which the Rust crate reads too, and every later release opens."""

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Reads what `to_json` writes. Anything else is a `ValueError`."""

@final
class Piece(_Stored):
    """Anything that moves by fixed offsets. Whatever takes a piece also takes its text.

    >>> Piece.leaper(1, 2) | WAZIR
    Piece.parse('knight+wazir')
    """

    def __new__(cls, offsets: Iterable[tuple[int, int]]) -> Self:
        """Leaps by exactly these offsets, each `(down, right)`, so it may be one-way."""

    @staticmethod
    def leaper(a: int, b: int) -> Piece:
        """Leaps `a` squares one way and `b` the other, in every reflection."""

    @staticmethod
    def parse(text: str) -> Piece:
        """Reads what `str` writes: terms joined by `+`, such as `zebra+1,4+move(0,1)`.

        A term is a name, a leaper's two numbers or one `move`. After it, `*` makes it slide.
        """

    def with_reach(self, reach: _Most) -> Piece:
        """The same piece, with moves that repeat an offset up to `reach` times or to a hole."""

    @property
    def offsets(self) -> list[tuple[int, int]]:
        """Each offset, in the order that the `plain` strategy tries them."""

    def reach(self, offset: tuple[int, int]) -> _Most:
        """How many times one move may repeat `offset`."""

    def __or__(self, other: Piece, /) -> Piece:
        """A piece with the moves of both."""

    def __ror__(self, other: Piece, /) -> Piece: ...

class Grid:
    """What a board, a tour and a route have in common. `str` writes one row a line.

    Whatever takes a grid also takes a list of rows or a NumPy array. A notebook draws a grid of up
    to 16,384 squares.
    """

    @property
    def width(self) -> int:
        """The number of columns."""

    @property
    def height(self) -> int:
        """The number of rows."""

    def __getitem__(self, square: Square, /) -> Cell:
        """What `grid[row, col]` holds. Squares count from the top left, so neither is negative."""

    def tolist(self) -> list[list[Cell]]:
        """The rows, with `None` for a blank and `"#"` for a hole."""

    def to_numpy(self, *, blank: int = 0, hole: int = -1) -> NDArray[np.int32]:
        """The numbers as an array, with these for a blank and for a hole.

        `Board.from_grid` reads it back, given the same two.

        Raises:
            ValueError: if one that is needed is also a number on the grid.
        """

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        """Lets `numpy.asarray` and Matplotlib take a grid, as `to_numpy` gives it."""

    def to_svg(
        self,
        *,
        closed: bool = False,
        numbers: bool = True,
        hex: bool = False,
        print: bool = False,
        clues: _Grid | None = None,
    ) -> Svg:
        """A picture, as SVG text that draws itself in a notebook.

        Args:
            closed: also draw the move from the last number back to the first.
            numbers: show the numbers, and not just the line.
            hex: draw the cells as hexagons, as `HEX` moves among them.
            print: draw for paper, in black, white and grey.
            clues: a puzzle's board, whose numbers are drawn bold on this one.
        """

@final
class Board(Grid, _Stored):
    """Squares that are blank, holes or numbered, and the board's rules. It can be edited.

    >>> board = Board(3, 2, holes=[(1, 0)])
    >>> board[0, 0] = 1
    >>> print(board)
    1 . .
    # . .
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]

    def __new__(
        cls,
        width: int,
        height: int,
        *,
        holes: Iterable[Square] = (),
        walls: Iterable[tuple[Square, Square]] = (),
        links: Iterable[tuple[Square, Square]] = (),
        waypoints: Iterable[Square] = (),
        topology: Topology = "flat",
    ) -> Self:
        """A board of blanks, with up to 2**28 squares."""

    @staticmethod
    def hexagon(side: int) -> Board:
        """A regular hexagon of blanks for `HEX`, with `side` cells along each edge."""

    @staticmethod
    def from_grid(grid: _Grid, *, blank: object = ..., hole: object = ...) -> Board:
        """A copy of any grid, with its rules.

        A cell is a whole number of 32 bits, `None` or `"."` for a blank, or `"#"` for a hole. In a
        list or an array, any value can be declared as the `blank` or the `hole`, even `None`.

        >>> Board.from_grid([[1, 0], [-1, 0]], blank=0, hole=-1).tolist()
        [[1, None], ['#', None]]
        """

    @staticmethod
    def from_squares(width: int, height: int, squares: Iterable[Square]) -> Board:
        """A board with `squares` numbered from 1. A closed list may repeat its first at its end."""

    @staticmethod
    def parse(
        text: str,
        *,
        blank: str | Iterable[str] = (),
        hole: str | Iterable[str] = (),
        start: str | Iterable[str] = (),
        end: str | Iterable[str] = (),
        waypoints: bool = False,
        hex: bool = False,
    ) -> Board:
        r"""Reads a board as people type or save it: spaced, CSV, framed, or as a map.

        >>> Board.parse("1,0,0\nx,0,5", blank="0", hole="x")
        Board.parse('1 . .\n# . 5')

        Args:
            blank, hole, start, end: a mark, or several, that the text has for such a square.
            waypoints: read the numbers as waypoints, as a Zip is printed.
            hex: read rows that are staggered by half a cell as a board for `HEX`.

        Raises:
            ParseError: if the text is no board, or could be more than one.
        """

    def copy(self) -> Board:
        """A board that can be edited apart from this one."""

    def __setitem__(self, square: Square, cell: Cell, /) -> None:
        """Puts a number, a hole or a blank on a square."""

    def __delitem__(self, square: Square, /) -> None:
        """Is a `TypeError`, since it could mean a blank or a hole."""

    topology: Topology
    """Which edges are joined."""

    @property
    def waypoints(self) -> tuple[Square, ...]:
        """A tour starts on the first, ends on the last and meets the others in order."""

    @waypoints.setter
    def waypoints(self, squares: Iterable[Square]) -> None: ...
    @property
    def walls(self) -> tuple[tuple[Square, Square], ...]:
        """Each wall once, in reading order."""

    def add_wall(self, one: Square, other: Square) -> None:
        """Forbids the single step between two squares, either way, and stops a slide there."""

    def remove_wall(self, one: Square, other: Square) -> bool:
        """Takes away a wall, and says whether there was one."""

    @property
    def links(self) -> tuple[tuple[Square, Square], ...]:
        """Each link once, in reading order."""

    def add_link(self, one: Square, other: Square) -> None:
        """Makes two squares consecutive in every tour, in either order."""

    def remove_link(self, one: Square, other: Square) -> bool:
        """Takes away a link, and says whether there was one."""

@final
class Tour(Grid, _Stored):
    """A board with every square numbered in the order of its visit."""

    @property
    def squares(self) -> list[Square]:
        """The squares in the order of their visit. The list is made anew each time."""

    @property
    def square_count(self) -> int:
        """The number of squares visited, which is all but the holes."""

    def square_of(self, number: int) -> Square | None:
        """The square that holds `number`, if one does. Each call searches the board."""

    @property
    def start(self) -> Square:
        """The first square."""

    @property
    def end(self) -> Square:
        """The last square."""

    @property
    def is_closed(self) -> bool:
        """Whether the piece can move from the last square to the first."""

    @property
    def steps(self) -> int:
        """The steps that the search had taken when it found this tour."""

@final
class Route(Grid, _Stored):
    """A longest path or a shortest walk, with a proved bound on how good any other can be.

    As a grid, each square holds the number of its first visit, and a missed square is blank.
    """

    @property
    def squares(self) -> list[Square]:
        """The squares in the order of their visits. A closed route does not repeat its first."""

    @property
    def missed(self) -> list[Square]:
        """The squares that it leaves out, in reading order. Holes are not among them."""

    @property
    def bound(self) -> int:
        """No path has more visits, and no walk over as many different squares has fewer."""

    @property
    def is_best(self) -> bool:
        """Whether it meets its bound. If not, it may still be the best, unproved."""

    @property
    def is_closed(self) -> bool:
        """Whether it was asked to be closed."""

@final
class Search:
    """A question about the tours of one board by one piece.

    >>> search = Search(Board(6, 6), KNIGHT, closed=True)
    >>> search.find().is_closed, search.count_cycles()
    (True, 9862)

    Each method gives its answer, or raises `Impossible` with a proof that there is none, or `Limit`
    if it gave up. A keyword that it cannot obey is an `InputError`. Other threads run meanwhile,
    and Ctrl-C stops it. A lazy list raises its `Limit` in place of an item, and from then on.
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]

    def __new__(
        cls,
        grid: _Grid,
        piece: _Piece,
        *,
        start: Square | None = None,
        end: Square | None = None,
        closed: bool = False,
        symmetric: Symmetry | Iterable[Symmetry] | None = None,
        first_number: int | None = None,
        part: tuple[int, int] | None = None,
        seed: int | None = None,
        mixed: bool = False,
        strategy: Strategy | None = None,
        max_steps: int | None = None,
        max_memory: int | None = None,
        timeout: float | None = None,
        watch: _Watch | None = None,
    ) -> Self:
        """Takes the grid as it is now, with its holes, its given numbers and its rules.

        Args:
            start, end: fix the first square, and the last.
            closed: require a move from the last square to the first. Without this, either kind of
                tour will do.
            symmetric: keep only the tours whose moves have this symmetry, or all of these.
            first_number: number the tour, and read the grid, from this and not from 1.
            part: `(index, of)` keeps one of so many shares of the tours, counted from 0.
            seed: vary the tour, the samples or the puzzle. The default is 0, and not a random one.
            mixed: make `find` give a tour with no visible pattern.
            strategy: how to find, list, trace and count. The default is `auto`.
            max_steps: give up after so many steps, which is the same on every machine.
            max_memory: bound the search's tables, in bytes. The default is 2 GiB.
            timeout: give up so many seconds after the question is put.
            watch: is given a `Progress` at the outset, ten times a second and at the end. What it
                returns is ignored. If it raises `StopIteration`, the search gives up, or gives its
                best route so far. Any other exception comes through.
        """

    def replace(self, **changes: Any) -> Search:
        """The same search with some keywords changed. That of a puzzle takes only its limits."""

    def find(self) -> Tour:
        """Finds one tour, as a rule in near linear time. Some boards take exponential time."""

    def tours(self) -> Iterator[Tour]:
        """Lists every tour once, lazily. If there is none, the list is empty."""

    def cycles(self) -> Iterator[Tour]:
        """Lists each closed tour once, lazily, from the first square and in one direction."""

    def samples(self) -> Iterator[Tour]:
        """Draws tours without end, each with exactly the same chance. It first makes a count."""

    def events(self) -> Iterator[Visit | Backtrack | Tour]:
        """Traces a backtracking search, lazily. It ends with the tour, or with an exception."""

    def count(self) -> int:
        """Counts what `tours` would list, so each has a start and a direction.

        The time is linear in the board's long side, and exponential in its short side.
        """

    def count_cycles(self) -> int:
        """Counts the closed tours as textbooks do, with no start and no direction."""

    def count_classes(self) -> int:
        """Counts the tours that differ in shape: up to turns, mirrors and direction."""

    def count_cycle_classes(self) -> int:
        """Counts the cycles up to turns and mirrors."""

    def counts_by_height(self) -> Iterator[int]:
        """The count for the width of a blank board at each height from 1, from one sweep."""

    def cycle_counts_by_height(self) -> Iterator[int]:
        """The same for `count_cycles`."""

    def longest(self) -> Route:
        """Finds a path that visits as many squares as it can, each once.

        With no limit set, it stops after steps in proportion to the board. With `max_steps` or
        `timeout`, it goes on until it is proved best or the limit comes. It gives its best so far.
        """

    def walk(self) -> Route:
        """Finds a walk that visits every square that it can, in as few visits as it can.

        It stops as `longest` does.
        """

    def uniqueness(self) -> Uniqueness:
        """Gives a puzzle's only solution, or two of several."""

    def generate(
        self,
        recipe: Recipe,
        *,
        solution: Tour | None = None,
        clue_squares: Iterable[Square] | None = None,
    ) -> Puzzle:
        """Makes a puzzle with exactly one solution, which hints can finish.

        >>> Search(Board(6, 6), KING).generate(Recipe(grade="hard"))
        <Puzzle 6x6, hard>

        Args:
            solution: a line of your own, to be the solution.
            clue_squares: put the clues on exactly these squares. The grade is then a ceiling.

        Raises:
            InputError: of the kind `unmet_recipe`, which names the `demand` that failed.
        """

    def puzzle(self) -> Board:
        """Makes a minimal puzzle, from which no added number can go. It is often very hard."""

    def to_puzzle(self) -> Puzzle:
        """Grades a board of your own. Several solutions are an `InputError`."""

    def grade(self) -> Grade:
        """Says which rules a person needs. Below `guesswork`, there is exactly one solution."""

    def rating(self) -> int:
        """A figure by which to order puzzles of one kind. It is higher where they seem harder."""

    def hint(self) -> Hint | None:
        """Gives the next action. `None` means that the board is full, or that no hint was found.

        A player's mistake makes it `Impossible`.
        """

    def hint_at(self, square: Square) -> Hint | None:
        """Gives the hint that fills `square` or, on a line, draws its next link."""

    def conflicts(self) -> list[Conflict]:
        """Lists what a player can see is wrong. A full board with no conflict is solved."""

@final
class Recipe(_Stored):
    """The kind of puzzle that `Search.generate` makes."""

    def __new__(
        cls,
        clues: Literal["numbers", "waypoints", "holes"] = "numbers",
        *,
        grade: Grade | None = None,
        symmetry: Symmetry | Iterable[Symmetry] | None = None,
        hide_ends: bool = False,
        walls: _Most | None = None,
        most_clues: _Most | None = None,
        rating: tuple[int, int] | None = None,
    ) -> Self:
        """A Hidato or a Numbrix has numbers, and a Zip waypoints. With holes, only the start shows.

        Args:
            grade: from `easy` to `expert`. The default is `medium`.
            symmetry: a symmetry of the clues and the walls, or several.
            hide_ends: leave out the first number and the last.
            walls: add up to so many. With `most_clues=2`, "unlimited" makes a maze.
            most_clues: show at most so many numbers or waypoints.
            rating: the lowest `Search.rating` and the highest, both included.
        """

@final
class Puzzle(_Stored):
    """A board with one solution and a known grade, with the piece and keywords that it needs."""

    @property
    def board(self) -> Board:
        """A new copy of what the player is given."""

    @property
    def solution(self) -> Tour:
        """The board's only tour."""

    @property
    def grade(self) -> Grade:
        """Which rules a person needs to finish it."""

    def search(
        self,
        *,
        max_steps: int | None = None,
        max_memory: int | None = None,
        timeout: float | None = None,
        watch: _Watch | None = None,
    ) -> Search:
        """The question to which the solution is the only answer."""

    def search_on(
        self,
        board: _Grid,
        *,
        max_steps: int | None = None,
        max_memory: int | None = None,
        timeout: float | None = None,
        watch: _Watch | None = None,
    ) -> Search:
        """The same question on a player's board, as it is now."""

    def mistakes(self, board: _Grid) -> list[Place | Link]:
        """The numbers and then the links on a player's board that are not in the solution."""

    def with_piece(self, piece: _Piece) -> Puzzle:
        """The same board and solution for `piece`. A puzzle from JSON of version 1 needs this."""

@final
class Hint(_Stored):
    """An action that every solution takes. `str` gives the whole argument on one line."""

    @property
    def action(self) -> Place | Link:
        """What to do."""

    @property
    def grade(self) -> Grade:
        """The lowest grade whose rules give the action."""

    @property
    def because(self) -> list[Square]:
        """From one to eight of the squares that the last steps rest on."""

    @property
    def steps(self) -> list[Step]:
        """The whole argument, in 1 to 12 steps. Each follows from the board and those before it."""
