"""Tours of a board by a chess piece: validate, find and count them, and make puzzles of them.

>>> import gridtour as g
>>> g.validate_path([[3, 2, 1], [6, 4, 0], [5, 7, 8]], (1, 2), g.KING).end
(2, 2)
>>> g.Search(g.Board(6, 6), g.KNIGHT).count_cycles()
9862

A square is `(row, col)`, counted from 0 at the top left. A size is width, then height.
"""

from typing import Final

from gridtour._errors import Error, Impossible, InputError, Limit, ParseError, PathError
from gridtour._native import (
    VERSION,
    Board,
    Grid,
    Hint,
    Piece,
    Puzzle,
    Recipe,
    Route,
    Search,
    Tour,
    format_moves,
    moves,
    parse_moves,
    validate_path,
)
from gridtour._records import (
    Backtrack,
    Claim,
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

__version__: Final = VERSION

KNIGHT: Final = Piece.parse("knight")
KING: Final = Piece.parse("king")
WAZIR: Final = Piece.parse("wazir")
"""Steps up, down, left or right."""
ROOK: Final = Piece.parse("rook")
BISHOP: Final = Piece.parse("bishop")
QUEEN: Final = Piece.parse("queen")
HEX: Final = Piece.parse("hex")
"""Steps among hexagons, where each row lies half a cell to the right of the one above."""

__all__ = [
    "BISHOP",
    "HEX",
    "KING",
    "KNIGHT",
    "QUEEN",
    "ROOK",
    "WAZIR",
    "Backtrack",
    "Board",
    "Cell",
    "Claim",
    "Conflict",
    "Error",
    "Grade",
    "Grid",
    "Hint",
    "Impossible",
    "InputError",
    "Limit",
    "Link",
    "ParseError",
    "PathError",
    "PathSummary",
    "Piece",
    "Place",
    "Progress",
    "Puzzle",
    "Recipe",
    "Route",
    "Search",
    "Square",
    "Step",
    "Strategy",
    "Svg",
    "Symmetry",
    "Topology",
    "Tour",
    "Uniqueness",
    "Visit",
    "format_moves",
    "moves",
    "parse_moves",
    "validate_path",
]
