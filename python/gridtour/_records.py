"""Answers that are plain data, which the compiled half makes."""

from dataclasses import dataclass
from typing import Literal

from gridtour._native import Tour
from gridtour._types import Square


@dataclass(frozen=True, slots=True)
class PathSummary:
    """What `validate_path` learned about a valid tour."""

    end: Square
    square_count: int
    is_closed: bool
    """Whether the piece can move from the last square to the first."""


@dataclass(frozen=True, slots=True)
class Uniqueness:
    """The solutions of a puzzle that has any. It is true if there is only one."""

    solution: Tour
    other: Tour | None
    """A second solution, of which there may be more."""

    def __bool__(self) -> bool:
        return self.other is None


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a search has come."""

    steps: int
    swept: int
    """The squares that a count has swept or a puzzle has settled. Other searches give 0."""
    total: int
    """The squares on the board, which is what `swept` comes to."""
    states: int
    """The states in a count's current table."""
    bytes: int
    """The bytes in a count's tables."""
    best: int
    """The visits of the best route so far, or 0 until there is one."""
    bound: int
    """What that route's bound would be now."""


@dataclass(frozen=True, slots=True)
class Visit:
    """A backtracking search moved to a square, or began there."""

    square: Square
    number: int


@dataclass(frozen=True, slots=True)
class Backtrack:
    """A backtracking search took back its latest visit."""

    square: Square


@dataclass(frozen=True, slots=True)
class Place:
    """A player's move that writes a number."""

    square: Square
    number: int


@dataclass(frozen=True, slots=True)
class Link:
    """A player's move that draws a piece of the line, which the tour may take either way."""

    one: Square
    other: Square


@dataclass(frozen=True, slots=True)
class Claim:
    """One thing that a step of a hint shows, or supposes."""

    kind: Literal["holds", "lacks", "linked", "unlinked", "end", "not_end"]
    squares: tuple[Square, ...]
    """Two for `linked` and `unlinked`, and otherwise one."""
    number: int | None
    """What the square `holds` or `lacks`."""


@dataclass(frozen=True, slots=True)
class Step:
    """One use of one rule in a hint, as data and as a sentence of at most 160 characters."""

    rule: str
    """A variant of the crate's `Rule` in snake case, such as `two_ways`."""
    scope: Literal["certain", "supposed", "dead_end"]
    """Whether its claims hold in every solution, or only in a trial, or it ends the trial."""
    claims: tuple[Claim, ...]
    squares: tuple[Square, ...]
    """The squares that its reason names."""
    numbers: tuple[int, ...]
    """The numbers that its reason names. A waypoint goes by its place in the order, from 1."""
    region: tuple[Square, ...]
    """The part of the board that it looks at, if it looks at one."""
    dark: tuple[Square, ...]
    """If it counts colours, the dark squares of the region."""
    sentence: str

    def __str__(self) -> str:
        return self.sentence


@dataclass(frozen=True, slots=True)
class Conflict:
    """Something on a board that a player can see is wrong."""

    kind: str
    """A variant of the crate's `ConflictKind` in snake case, such as `not_a_move`."""
    squares: tuple[Square, ...]
    """The squares to mark."""
    sentence: str

    def __str__(self) -> str:
        return self.sentence


class Svg(str):
    """The text of a picture, which draws itself in a notebook."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)
