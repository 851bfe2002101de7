//! The proofs that there is no tour.

use crate::colouring::Colouring;
use crate::square::Square;
use crate::symmetry::Symmetry;
use alloc::boxed::Box;
use alloc::vec::Vec;
use alloc::{format, string::String};
use thiserror::Error;

/// A proof that there is no tour, with its evidence. `Display` puts it in words.
///
/// Where there is none, [`longest`](crate::Search::longest) and [`walk`](crate::Search::walk) give
/// the next best thing.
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
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Reason {
    /// A complete search found nothing.
    #[error("a complete search of {steps} step{} found none", if *steps == 1 { "" } else { "s" })]
    #[non_exhaustive]
    Exhausted {
        /// The steps that it took.
        steps: u64,
    },
    /// Every move changes colour, and the colours are too uneven to alternate.
    #[error(
        "{}, and {light} light and {dark} dark squares cannot alternate all the way",
        alternation(*colouring)
    )]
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
    #[error(
        "{}, so {square:?} cannot hold {number} {}",
        alternation(*colouring), wrong_beside(*clash, *light, *dark)
    )]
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
    #[error("no series of moves leads from {from:?} to {square:?}")]
    #[non_exhaustive]
    CutOff {
        /// The square that is cut off.
        square: Square,
        /// Where it cannot be reached from.
        from: Square,
    },
    /// No closed route can be had, since no series of moves comes back to where it began.
    #[error(
        "no series of moves comes back to {}",
        square.map_or("where it began".into(), |square| format!("{square:?}"))
    )]
    #[non_exhaustive]
    NoWayBack {
        /// The given start or end, if there is one.
        square: Option<Square>,
    },
    /// Some squares need more moves than their neighbours can share with them.
    ///
    /// Each square takes part in two moves, less one for each end of an open tour.
    #[error(
        "the tour needs {needed} moves at {}, and at most {available} can be had{}",
        listed(squares), placed_ends(*colouring)
    )]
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
    #[error("the tour would have to pass through {square:?} twice{}", placed_ends(*colouring))]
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
    #[error(
        "the tour must begin or end in each dead end: {}; but it has only {}",
        behind_doors(rooms), if *free_ends == 1 { "one free end" } else { "two ends" }
    )]
    #[non_exhaustive]
    DeadEnds {
        /// A square in each dead end, and its door. They do not overlap, and hold no given end.
        rooms: Vec<(Square, Square)>,
        /// The ends that are not given, which is one fewer than the rooms.
        free_ends: usize,
    },
    /// Every way to give each square its two moves keeps some squares apart from the rest.
    #[error(
        "every way to give each square its two moves keeps {} apart from the rest{}",
        listed(squares), placed_ends(*colouring)
    )]
    #[non_exhaustive]
    Separated {
        /// One of the parts.
        squares: Vec<Square>,
        /// The colours that place the ends, if any do.
        colouring: Option<Colouring>,
    },
    /// No route of the right length joins two givens, unless it crosses another given.
    #[error("{}", too_far(*from, *to, *moves, *may_be_waypoints, *closes))]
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
        /// Whether these are the end and the start of a closed tour.
        closes: bool,
    },
    /// No two moves cross, as a wazir's do not, and yet two parts of the tour would have to.
    ///
    /// The four squares are waypoints or hold given numbers. They lie round one face: the rim, or a
    /// gap that holes or walls make.
    #[error(
        "the way from {:?} to {:?} must cut off {:?} from {:?}, since no two moves cross",
        earlier.0, earlier.1, later.0, later.1
    )]
    #[non_exhaustive]
    Crossing {
        /// The first two, in the order that the tour must meet them.
        earlier: (Square, Square),
        /// The last two. Round the face, one lies on each side of the first two.
        later: (Square, Square),
    },
    /// The given numbers are an opening, 1 to k, and there is no tour by the moves that it leaves.
    ///
    /// A square whose neighbours in the tour are all given keeps only its moves to and from them,
    /// and a one-way piece cannot go back from a number to the one before. A run of numbers up to
    /// the last counts in the same way, and so does a closed tour's only run.
    #[error("once the given numbers are played, {reason}")]
    #[non_exhaustive]
    AfterOpening {
        /// The proof, from those moves alone.
        reason: Box<Reason>,
    },
    /// The start and the end are one square, on a board of several.
    #[error(
        "{square:?} cannot be both first and last; {}",
        if *is_closed { CLOSED_ALREADY } else { CLOSE_INSTEAD }
    )]
    #[non_exhaustive]
    SameEnds {
        /// The square.
        square: Square,
        /// Whether a closed tour was asked for.
        is_closed: bool,
    },
    /// The start is linked to the end, with other squares to visit, and the tour is not closed.
    #[error("the start {start:?} is linked to the end {end:?}, and {ONLY_IF_CLOSED}")]
    #[non_exhaustive]
    LinkedEnds {
        /// The first square.
        start: Square,
        /// The last square.
        end: Square,
    },
    /// The piece cannot move between two linked squares in either direction, or one is a hole.
    #[error("{:?} and {:?} are linked, but no move joins them", link.0, link.1)]
    #[non_exhaustive]
    UnplayableLink {
        /// The link.
        link: (Square, Square),
    },
    /// A square has more links than moves: two, or one at a given end of an open tour.
    #[error(
        "{square:?} has {links} links, but takes part in at most {}",
        if *moves == 1 { "1 move" } else { "2 moves" }
    )]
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
    #[error("the links of {} make a loop, {}", listed(squares), fault_of_a_loop(*is_whole))]
    #[non_exhaustive]
    LinkedLoop {
        /// The squares of the loop, in order.
        squares: Vec<Square>,
        /// Whether those are all the squares, so that a closed tour could follow it.
        is_whole: bool,
    },
    /// A waypoint is a hole.
    #[error("the waypoint {square:?} is a hole")]
    #[non_exhaustive]
    WaypointOnHole {
        /// The waypoint.
        square: Square,
    },
    /// The first waypoint or the last cannot have its number, because a start, an end or a given
    /// puts that number elsewhere, or another number there.
    #[error(
        "the waypoint {square:?} must hold {number}, and cannot while {:?} holds {}",
        clash.0, clash.1
    )]
    #[non_exhaustive]
    WaypointClash {
        /// The waypoint.
        square: Square,
        /// The number that it must hold.
        number: i32,
        /// The square and the number that it clashes with.
        clash: (Square, i32),
    },
    /// A symmetry leaves more squares in place than a tour can have.
    ///
    /// It must then reverse the tour, which leaves in place only the middle of an open one, and two
    /// opposite places of a closed one. A quarter turn reverses none: it would swap the square's
    /// two neighbours in the tour, and so leave them in place when it is done twice.
    #[error("the {symmetry} leaves {} in place, {}", listed(squares), room_for(squares.len() - 1))]
    #[non_exhaustive]
    FixedSquares {
        /// The symmetry.
        symmetry: Symmetry,
        /// Some of those squares, which are one too many.
        squares: Vec<Square>,
    },
    /// A symmetry must reverse the tour, which has nowhere to turn back.
    ///
    /// An open tour turns back once, at its middle, and a closed one twice. Each time that is on a
    /// square that stays in place, or on a move between two squares that change places.
    #[error("{}", no_middle(*symmetry, *fixed))]
    #[non_exhaustive]
    NoMiddle {
        /// The symmetry.
        symmetry: Symmetry,
        /// For a closed tour, the one square that stays in place.
        fixed: Option<Square>,
    },
    /// A symmetry must swap the ends of an open tour, and cannot swap those that are given.
    #[error("the {symmetry} must take one end of an open tour to the other, but it {}", unswapped(*square, *image))]
    #[non_exhaustive]
    EndsNotSwapped {
        /// The symmetry.
        symmetry: Symmetry,
        /// A given end.
        square: Square,
        /// Where the symmetry takes it: to itself, or to a square that is not the other end.
        image: Square,
    },
    /// A symmetry must shift each square along a closed tour by a half or a quarter of its length,
    /// and the colours do not allow that.
    ///
    /// It cannot reverse the tour instead, since no square stays in place and no move joins two
    /// that change places.
    #[error(
        "the {symmetry} cannot reverse a closed tour here, so it must take each square to one {moves} moves away; {}, and yet {square:?} and its image {image:?} {}",
        alternation(*colouring), if moves % 2 == 0 { "differ in colour" } else { "have the same colour" }
    )]
    #[non_exhaustive]
    ShiftColour {
        /// The symmetry.
        symmetry: Symmetry,
        /// The moves from a square to its image, one way round or the other.
        moves: usize,
        /// A square.
        square: Square,
        /// Where the symmetry takes it.
        image: Square,
        /// Which squares have which colour.
        colouring: Colouring,
    },
    /// The question has tours, but they all fall to other [parts](crate::Search::part).
    #[error("part {index} of {of} is empty; the other parts hold all the tours")]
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

fn too_far(from: Square, to: Square, moves: usize, may_be_waypoints: bool, closes: bool) -> String {
    if closes {
        return format!(
            "to be closed it needs a move from its end {from:?} to its start {to:?}, and there is none"
        );
    }
    let hint = if may_be_waypoints { MAY_BE_WAYPOINTS } else { "" };
    format!(
        "the numbers need a route of length {moves} from {from:?} to {to:?} that crosses no other number, and there is none{hint}"
    )
}

fn room_for(fixed_squares: usize) -> &'static str {
    match fixed_squares {
        0 => "and cannot then map the one or two moves there onto themselves",
        1 => "and an open tour has only one middle square",
        _ => "and a closed tour that is reversed leaves only two squares in place",
    }
}

fn no_middle(symmetry: Symmetry, fixed: Option<Square>) -> String {
    let (tour, other) = match fixed {
        Some(square) => {
            (format!("a closed tour, about {square:?} and the place opposite"), " other")
        }
        None => ("an open tour, about its middle".into(), ""),
    };
    format!(
        "the {symmetry} must reverse {tour}; but it leaves no{other} square in place, and swaps no two that a move joins"
    )
}

fn unswapped(square: Square, image: Square) -> String {
    if square == image {
        format!("leaves {square:?} in place")
    } else {
        format!("takes {square:?} to {image:?}")
    }
}

fn wrong_beside(clash: Option<(Square, i32)>, light: usize, dark: usize) -> String {
    match clash {
        Some((square, number)) => format!("while {square:?} holds {number}"),
        None => format!("on a board of {light} light and {dark} dark squares"),
    }
}

fn fault_of_a_loop(is_whole: bool) -> String {
    if is_whole { format!("and {ONLY_IF_CLOSED}") } else { "which the tour cannot follow".into() }
}

fn behind_doors(rooms: &[(Square, Square)]) -> String {
    let each = rooms.iter().map(|(square, door)| format!("at {square:?} behind {door:?}"));
    each.collect::<Vec<_>>().join(", ")
}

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
