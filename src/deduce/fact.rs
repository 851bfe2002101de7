//! What the rules find, and why.

use crate::run::Halt;

// These are 32 bits wide, because the log of facts may be long.
type Rank = u32;
type Node = u32;
type Way = u32;
type Candidate = u32;
/// A waypoint's place in the order.
type Waypoint = u32;

/// One change to the sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fact {
    /// The sheet is new, so nothing has been looked at.
    Begun,
    /// The candidates have been listed.
    Listed,
    Placed(Rank, Node),
    Struck(Candidate),
    Drawn(Way),
    Crossed(Way),
    Waypoint(Waypoint),
}

/// The rule behind a fact, with what a hint needs to retell it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Why {
    /// The puzzle says so, or anyone can see it from the numbers that are placed.
    Plain,
    // Why a number is placed.
    OnlyNeighbour,
    LastSquare,
    LastNumber,
    /// A drawn way joins its square to this one, which holds a number.
    Follows(Node),
    // Why a candidate is struck.
    /// Its square is too far from this placed number.
    TooFar(Rank),
    /// A drawn way joins its square to this one, which holds a number that is not its neighbour.
    Tied(Node),
    /// The way is crossed between its square and this one, which holds its neighbour.
    NoWay(Node),
    /// It would leave no square for this neighbour.
    Strands(Rank),
    /// Every route between these two placed numbers uses its square.
    Needed(Rank, Rank),
    // Why a way is drawn or crossed.
    TwoWays(Node),
    Full(Node),
    EarlyLoop,
    /// It would join two waypoints that are not next to each other.
    OutOfOrder,
    /// This way is the only other one into a part.
    OnlyTwoInto(Way),
    /// No other way leads from the one waypoint towards the other.
    OnlyRoute(Waypoint, Waypoint),
    /// It leads from this waypoint to neither of those next to it.
    NoRoute(Waypoint),
    Colours,
    /// The opposite was tried, and came to a dead end.
    Trial,
}

/// Where the rules find that there is no solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DeadEnd {
    /// A number is placed twice, or a way is both drawn and crossed. Another rule tells it better.
    Clash,
    NoSquare(Rank),
    NoNumber(Node),
    /// There is no route between these two placed numbers.
    NoRouteAcross(Rank, Rank),
    TooFewWays(Node),
    ThirdLink(Node),
    EarlyLoop,
    /// The line joins these two waypoints.
    OutOfOrder(Waypoint, Waypoint),
    /// Nothing leads from the one node to the other, unless it is the way between them.
    CutOff(Node, Node),
    /// This waypoint has no route to the next.
    NoRoute(Waypoint),
    Colours,
}

/// Why the rules cannot go on.
pub(super) type Stop = Halt<DeadEnd>;

impl From<DeadEnd> for Stop {
    fn from(dead_end: DeadEnd) -> Self {
        Self::Impossible(dead_end)
    }
}

/// What applying a rule comes to.
pub(super) type Applied = Result<(), Stop>;
