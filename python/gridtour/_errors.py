"""The exceptions, which the compiled half raises."""

from typing import Any


class Error(Exception):
    """What the exceptions below share. `str` gives the crate's message."""

    kind: str
    """The name of the crate's variant, in snake case: `colour_count` for `Reason::ColourCount`."""

    evidence: dict[str, Any]
    """The fields of that variant, by name."""

    def __init__(
        self, message: str, kind: str = "", evidence: dict[str, Any] | None = None
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.evidence = evidence or {}


class InputError(Error, ValueError):
    """The input is not a question that has an answer, or a recipe was not met."""


class ParseError(InputError):
    """Text cannot be read, or could mean two things. The evidence has its `line` and `column`."""


class PathError(Error, ValueError):
    """A numbered grid is not a tour. The evidence has the squares and the number at fault."""


class Impossible(Error):
    """There is no tour, and the evidence is the proof.

    The proof of an `after_opening` is its `reason`, which is another `Impossible`.
    """


class Limit(Error):
    """The search gave up, so the answer is not known.

    The kind is `steps`, `memory`, `time`, `stopped` or `too_wide`. The evidence has the last
    `progress` that the search reported.
    """
