"""Names for the plain values that cross into the crate."""

from typing import Literal, TypeAlias

Square: TypeAlias = tuple[int, int]
"""`(row, col)`, counted from 0 at the top left. Sizes go the other way: width, then height."""

Cell: TypeAlias = int | Literal["#"] | None
"""What a square holds: a number, `"#"` for a hole or `None` for a blank."""

Topology: TypeAlias = Literal["flat", "cylinder", "torus"]
"""Which edges are joined. A cylinder joins left to right, and a torus also top to bottom."""

Symmetry: TypeAlias = Literal[
    "half_turn", "quarter_turn", "left_right", "up_down", "diagonal", "anti_diagonal"
]
"""A turn or a mirror. `left_right` swaps those sides, and `diagonal` keeps the top left corner."""

Grade: TypeAlias = Literal["easy", "medium", "hard", "expert", "guesswork"]
"""The first set of rules whose hints finish a puzzle. At `guesswork`, none does."""

Strategy: TypeAlias = Literal["auto", "warnsdorff", "plain"]
"""Whichever methods suit the question, or backtracking with Warnsdorff's rule or without it."""
