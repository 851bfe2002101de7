//! What the rules find, and why.

use crate::memory::NoMemory;
use crate::run::Limit;

/// One change to the sheet.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fact {
    /// The sheet is new, so nothing has been looked at.
    Begun,
    /// The candidates have been listed.
    Listed,
    Placed {
        rank: u32,
        node: u32,
    },
    Struck {
        candidate: u32,
    },
    Drawn {
        way: u32,
    },
    Crossed {
        way: u32,
    },
    Waypoint {
        key: u32,
    },
}

/// The rule behind a fact, with what a hint needs to retell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Why {
    /// The puzzle says so, or anyone can see it from the numbers that are placed.
    Plain,

    // Why a number is placed.
    OnlyNeighbour,
    LastSquare,
    LastNumber,
    /// Its square is tied to this one, which holds a number.
    Follows {
        node: u32,
    },

    // Why a candidate is struck.
    /// Its square is tied to this one, which holds a number that is not its neighbour.
    Tied {
        node: u32,
    },
    /// The way is crossed between its square and this one, which holds its neighbour.
    NoWay {
        node: u32,
    },
    /// It would leave no square for this neighbour.
    Strands {
        rank: u32,
    },
    /// Every route between these two placed numbers uses its square.
    Needed {
        from: u32,
        to: u32,
    },

    // Why a way is drawn or crossed.
    TwoWays {
        node: u32,
    },
    Full {
        node: u32,
    },
    EarlyLoop,
    /// It would join these two waypoints, by their places in the order.
    OutOfOrder {
        one: u32,
        other: u32,
    },
    /// This way is the only other one into a part.
    OnlyTwoInto {
        way: u32,
    },
    /// No other way leads from the one waypoint towards the other.
    OnlyRoute {
        from: u32,
        to: u32,
    },
    /// It leads from this waypoint to neither of those next to it.
    NoRoute {
        from: u32,
    },
    Colours,

    /// The opposite was tried, and came to this.
    Trial(DeadEnd),
}

/// Where the rules find that there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DeadEnd {
    /// This number has no square.
    Number {
        rank: u32,
    },
    /// This square has no number, or cannot have exactly two ways.
    Square {
        node: u32,
    },
    EarlyLoop,
    OutOfOrder,
    CutOff,
    /// This waypoint has no route to the next.
    NoRoute {
        from: u32,
    },
    Colours,
}

/// Why the rules cannot go on.
#[derive(Clone, Copy, Debug)]
pub(super) enum Stop {
    DeadEnd(DeadEnd),
    Limit(Limit),
}

impl Stop {
    pub fn at_number(rank: usize) -> Self {
        Self::DeadEnd(DeadEnd::Number { rank: rank as u32 })
    }

    pub fn at_square(node: usize) -> Self {
        Self::DeadEnd(DeadEnd::Square { node: node as u32 })
    }
}

impl From<DeadEnd> for Stop {
    fn from(dead_end: DeadEnd) -> Self {
        Self::DeadEnd(dead_end)
    }
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl From<NoMemory> for Stop {
    fn from(_: NoMemory) -> Self {
        Self::Limit(Limit::Memory)
    }
}

/// What applying a rule comes to.
pub(super) type Step = Result<(), Stop>;

/// The dead end that a step came to, if any.
pub(super) fn dead_end(step: Step) -> Result<Option<DeadEnd>, Limit> {
    match step {
        Ok(()) => Ok(None),
        Err(Stop::DeadEnd(dead_end)) => Ok(Some(dead_end)),
        Err(Stop::Limit(limit)) => Err(limit),
    }
}
