//! The rules that a step may use, as a player knows them.

/// The reason for a [`Step`](crate::Step).
///
/// The rules take these for granted, since they can be read from the board once the claims of the
/// earlier steps are written on it:
///
/// - The squares **left** for a missing number are the empty ones that are near enough to every
///   placed number, less those that a step has ruled out. Distance is in moves, round holes and
///   walls but straight over other numbers.
/// - A **way** joins two squares that are a move apart, and a **link** is a way that the tour
///   takes. Each square has two links, and being an end counts as one. Consecutive numbers are
///   linked.
/// - A way is **left** unless a step has ruled it out, or one of its squares has two other links,
///   or one holds a number whose neighbours cannot be on the other. In the same way, a square can
///   be an end only if the first or the last number can be on it.
///
/// Each rule below says what is in the step's fields, and what it means as a
/// [dead end](crate::Scope::DeadEnd).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Rule {
    /// The question says where the tour starts.
    Start,
    /// The question says where the tour ends.
    End,
    /// The claims have hints of their own, which [`hint_at`](crate::Search::hint_at) gives. Only
    /// the first steps of a hint from `hint_at` use this.
    Earlier,
    /// A trial begins with its claim.
    Suppose,
    /// Only one empty square is a move from each placed neighbour of a number. Those neighbours are
    /// the `numbers`, on the `squares`.
    OnlyNeighbour,
    /// A number has one square left. The nearest placed numbers are the `numbers`, on the
    /// `squares`. In a dead end, the one number in `numbers` has no square left.
    LastSquare,
    /// A square is left for one number. In a dead end, the one in `squares` is left for none.
    LastNumber,
    /// A square that is linked to a number holds one of its neighbours, and the other cannot go
    /// there. That number is in `squares` and first in `numbers`, unless the square is an end
    /// instead. The other neighbour comes last in `numbers`, if it is missing too.
    Follows,
    /// A square that is linked to a number holds one of its neighbours, and so no other. That
    /// number is in `numbers` and `squares`, which are empty if the square is an end instead.
    Tied,
    /// A square with no way left to a number holds neither of its neighbours. That number is in
    /// `numbers` and `squares`, which are empty if the square cannot be an end instead.
    NoWay,
    /// A number cannot go where no square that is left for its neighbour is a move away. That
    /// neighbour is in `numbers`.
    Strands,
    /// A square on every route across a gap holds no number from outside the gap. The gap lies
    /// between the two `numbers`, on the `squares`. A route puts each of its numbers on a square
    /// that is left for it. In a dead end, there is no route.
    EveryRoute,
    /// The square in `squares` has just the ways left that it needs, so it takes them. In a dead
    /// end, it has too few. If it shows a number, that is in `numbers`.
    TwoWays,
    /// Only two squares can be ends, so they are. In a dead end, fewer can.
    TwoEnds,
    /// This is only a dead end: the square in `squares` has three links or, if none is named, three
    /// squares are ends.
    ThirdLink,
    /// No link may close a loop, or join the two ends, while a square is left out. The `region` is
    /// that piece of line. In a dead end, it has closed.
    EarlyLoop,
    /// No link may join two waypoints that are not next to each other in the order. They are the
    /// `numbers`, on the `squares`. In a dead end, the line has joined them.
    OutOfOrder,
    /// The line must enter and leave the `region`, so if it has only two ways in, it uses both. The
    /// `squares` are those of the other way, or the only square there that can be an end. In a dead
    /// end, there are too few.
    TwoWaysIn,
    /// The line from a waypoint to its neighbour meets no other waypoint, nor a piece of line that
    /// leads to one, and only the claimed link lets it out of the `region`. The two waypoints are
    /// the `numbers`, on the `squares`. In a dead end, nothing lets it out.
    OnlyRoute,
    /// A way leads from a waypoint into a `region` from which, in the same sense, there is no route
    /// to a neighbour that it is not joined to yet. The waypoint and then those neighbours are the
    /// `numbers`, on the `squares`.
    WrongTurn,
    /// The squares of one colour in a pocket, the `region`, need two links each. The other colour
    /// can give two each, less its links elsewhere, and the rest must come by the first colour's
    /// other ways. If that is just enough, it takes all those ways, and the other colour takes no
    /// more elsewhere. The first colour is that of the square in `squares`, and the three counts
    /// are the `numbers`. In a dead end, it is not enough.
    Colours,
    /// The hint was stored in version 1, which kept only its sentence.
    Unstated,
}
