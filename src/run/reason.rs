//! The proofs that there is no tour.

use crate::colouring::Colouring;
use crate::square::Square;
use alloc::vec::Vec;
use alloc::{format, string::String};
use core::fmt;

/// A proof that there is no tour, with its evidence. `Display` puts it in words.
///
/// Each can be checked from the question and its fields alone. Three of them depend on where the
/// ends of an open tour can lie. A given end lies on its square, and a free one anywhere, unless
/// `colouring` is set. Then every move changes colour, so both ends have the commoner colour or, if
/// the colours are even, there is one of each. The first waypoint and the last are given ends, and
/// the moves are those that the walls and the joined edges leave.
///
/// ```
/// use gridtour::{Board, Knight, Reason, TourError};
///
/// let refusal = Board::<7, 5>::new().tour((0, 1), Knight);
/// assert!(matches!(refusal, Err(TourError::Impossible(Reason::WrongColour { .. }))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A complete search found nothing.
    #[non_exhaustive]
    Exhausted {
        /// The steps that it took.
        steps: u64,
    },
    /// Every move changes colour, and the colours are too uneven to alternate.
    #[non_exhaustive]
    ColourCount {
        /// The number of light squares.
        light: usize,
        /// The number of dark squares.
        dark: usize,
        /// Which squares are which.
        colouring: Colouring,
    },
    /// Every move changes colour, and a start, an end or a given is on the wrong one.
    #[non_exhaustive]
    WrongColour {
        /// The square.
        square: Square,
        /// The number that it would hold.
        number: i32,
        /// The number of light squares.
        light: usize,
        /// The number of dark squares.
        dark: usize,
        /// Which squares are which.
        colouring: Colouring,
        /// The square and the number that it clashes with. `None` if the colours are uneven, for
        /// then the first number must have the commoner one.
        clash: Option<(Square, i32)>,
    },
    /// No series of moves leads from one square to another that must follow it, or either way
    /// between them.
    #[non_exhaustive]
    CutOff {
        /// The square that is cut off.
        square: Square,
        /// Where it cannot be reached from.
        from: Square,
    },
    /// Some squares need more moves than their neighbours can share with them.
    ///
    /// Each square takes part in two moves, less one for each end of an open tour.
    #[non_exhaustive]
    TooFewMoves {
        /// The squares.
        squares: Vec<Square>,
        /// The least number of moves that they need, summed over the squares.
        needed: usize,
        /// The most that they can have: no neighbour shares more moves than it takes part in,
        /// and an end takes part in one.
        available: usize,
        /// The colours that place the ends, if any do.
        colouring: Option<Colouring>,
    },
    /// The tour would have to pass through one square twice.
    #[non_exhaustive]
    Bottleneck {
        /// The square. Without it the board falls into parts, and one of them can hold no end.
        square: Square,
        /// The colours that place the ends, if any do.
        colouring: Option<Colouring>,
    },
    /// The board has more dead ends than the tour has ends to put in them.
    ///
    /// A dead end is a part that one square, its door, joins to the rest. A tour cannot pass the
    /// door twice, so it must begin or end inside.
    #[non_exhaustive]
    DeadEnds {
        /// A square in each dead end, and its door. They do not overlap, and hold no given end.
        rooms: Vec<(Square, Square)>,
        /// The ends that are not given, which is one fewer than the rooms.
        free_ends: usize,
    },
    /// Every way to give each square its two moves keeps some squares apart from the rest.
    #[non_exhaustive]
    Separated {
        /// One of the parts.
        squares: Vec<Square>,
        /// The colours that place the ends, if any do.
        colouring: Option<Colouring>,
    },
    /// No route of the right length joins two givens, unless it crosses another given.
    #[non_exhaustive]
    TooFar {
        /// The square where the moves begin.
        from: Square,
        /// The square where they must end.
        to: Square,
        /// How many moves the numbers put between them.
        moves: usize,
        /// Whether the givens only count up from the first number, as those of a printed Zip do.
        may_be_waypoints: bool,
    },
    /// The start and the end are one square, on a board of several.
    #[non_exhaustive]
    SameEnds {
        /// The square.
        square: Square,
        /// Whether a closed tour was asked for.
        is_closed: bool,
    },
    /// The start is linked to the end, with other squares to visit, and the tour is not closed.
    #[non_exhaustive]
    LinkedEnds {
        /// The first square.
        start: Square,
        /// The last square.
        end: Square,
    },
    /// The piece cannot move between two linked squares in either direction, or one is a hole.
    #[non_exhaustive]
    UnplayableLink {
        /// The link.
        link: (Square, Square),
    },
    /// A square has more links than moves: two, or one at a given end of an open tour.
    #[non_exhaustive]
    TooManyLinks {
        /// The square.
        square: Square,
        /// Its links.
        links: usize,
        /// The moves that it takes part in.
        moves: usize,
    },
    /// Links make a loop, which either leaves out a square or must not close.
    #[non_exhaustive]
    LinkedLoop {
        /// The squares of the loop, in order.
        squares: Vec<Square>,
        /// Whether those are all the squares, so that a closed tour could follow it.
        is_whole: bool,
    },
    /// A waypoint is a hole.
    #[non_exhaustive]
    WaypointOnHole {
        /// The waypoint.
        square: Square,
    },
    /// The first waypoint or the last cannot have its number, because a start, an end or a given
    /// puts that number elsewhere, or another number there.
    #[non_exhaustive]
    WaypointClash {
        /// The waypoint.
        square: Square,
        /// The number that it must hold.
        number: i32,
        /// The square and the number that it clashes with.
        clash: (Square, i32),
    },
    /// The question has tours, but they all fall to other [parts](crate::Search::part).
    #[non_exhaustive]
    EmptyPart {
        /// The part asked for.
        index: usize,
        /// The number of parts.
        of: usize,
    },
}

const MAY_BE_WAYPOINTS: &str =
    "; the numbers may be waypoints, as in Zip, which `Marks::waypoints` reads";
const CLOSE_INSTEAD: &str = "to come back to it, ask for `closed()` in place of an end";
const CLOSED_ALREADY: &str = "a closed tour ends one move before its start, so leave out the end";
const ONLY_IF_CLOSED: &str = "the closing move keeps a link only under `closed()`";

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exhausted { steps } => {
                let plural = if *steps == 1 { "" } else { "s" };
                write!(f, "a complete search of {steps} step{plural} found none")
            }
            Self::ColourCount { light, dark, colouring } => write!(
                f,
                "{}, and {light} light and {dark} dark squares cannot alternate all the way",
                alternation(*colouring)
            ),
            Self::WrongColour { square, number, light, dark, colouring, clash } => {
                write!(f, "{}, so {square:?} cannot hold {number} ", alternation(*colouring))?;
                match clash {
                    Some((square, number)) => write!(f, "while {square:?} holds {number}"),
                    None => write!(f, "on a board of {light} light and {dark} dark squares"),
                }
            }
            Self::CutOff { square, from } => {
                write!(f, "no series of moves leads from {from:?} to {square:?}")
            }
            Self::TooFewMoves { squares, needed, available, colouring } => write!(
                f,
                "the tour needs {needed} moves at {}, and at most {available} can be had{}",
                listed(squares),
                placed_ends(*colouring)
            ),
            Self::Bottleneck { square, colouring } => {
                let ends = placed_ends(*colouring);
                write!(f, "the tour would have to pass through {square:?} twice{ends}")
            }
            Self::DeadEnds { rooms, free_ends } => {
                f.write_str("the tour must begin or end in each dead end")?;
                for (nth, (square, door)) in rooms.iter().enumerate() {
                    let joint = if nth == 0 { ":" } else { "," };
                    write!(f, "{joint} at {square:?} behind {door:?}")?;
                }
                let ends = if *free_ends == 1 { "one free end" } else { "two ends" };
                write!(f, "; but it has only {ends}")
            }
            Self::Separated { squares, colouring } => write!(
                f,
                "every way to give each square its two moves keeps {} apart from the rest{}",
                listed(squares),
                placed_ends(*colouring)
            ),
            Self::TooFar { from, to, moves, may_be_waypoints } => write!(
                f,
                "the numbers need a route of length {moves} from {from:?} to {to:?} that crosses no \
                 other number, and there is none{}",
                if *may_be_waypoints { MAY_BE_WAYPOINTS } else { "" }
            ),
            Self::SameEnds { square, is_closed } => {
                let advice = if *is_closed { CLOSED_ALREADY } else { CLOSE_INSTEAD };
                write!(f, "{square:?} cannot be both first and last; {advice}")
            }
            Self::LinkedEnds { start, end } => {
                write!(f, "the start {start:?} is linked to the end {end:?}, and {ONLY_IF_CLOSED}")
            }
            Self::UnplayableLink { link: (one, other) } => {
                write!(f, "{one:?} and {other:?} are linked, but no move joins them")
            }
            Self::TooManyLinks { square, links, moves } => {
                let moves = if *moves == 1 { "1 move" } else { "2 moves" };
                write!(f, "{square:?} has {links} links, but takes part in at most {moves}")
            }
            Self::LinkedLoop { squares, is_whole } => {
                write!(f, "the links of {} make a loop, ", listed(squares))?;
                if *is_whole {
                    write!(f, "and {ONLY_IF_CLOSED}")
                } else {
                    f.write_str("which the tour cannot follow")
                }
            }
            Self::WaypointOnHole { square } => write!(f, "the waypoint {square:?} is a hole"),
            Self::WaypointClash { square, number, clash: (other, held) } => write!(
                f,
                "the waypoint {square:?} must hold {number}, and cannot while {other:?} holds {held}"
            ),
            Self::EmptyPart { index, of } => {
                write!(f, "part {index} of {of} is empty; the other parts hold all the tours")
            }
        }
    }
}

impl core::error::Error for Reason {}

/// Says that every move changes colour, and in which colours unless they are a chessboard's.
fn alternation(colouring: Colouring) -> String {
    let colours = match colouring {
        Colouring::Chessboard => "",
        Colouring::Rows => "with alternate rows coloured light and dark from the top, ",
        Colouring::Columns => "with alternate columns coloured light and dark from the left, ",
    };
    format!("{colours}every move changes colour")
}

/// Names the colours that a proof placed the ends by.
fn placed_ends(colouring: Option<Colouring>) -> String {
    let words = |by| format!("; {}, which settles the colours of the ends", alternation(by));
    colouring.map(words).unwrap_or_default()
}

/// The first few of a set of squares, which may run to millions.
fn listed(squares: &[Square]) -> String {
    const SHOWN: usize = 6;
    let shown = format!("{:?}", &squares[..squares.len().min(SHOWN)]);
    match (shown.trim_matches(['[', ']']), squares.len().saturating_sub(SHOWN)) {
        (shown, 0) => shown.into(),
        (shown, rest) => format!("{shown} and {rest} more"),
    }
}
