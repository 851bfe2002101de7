//! The kinds of slip that a player can see.

/// The kinds of [`Conflict`](crate::Conflict), for a game that words or draws them itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ConflictKind {
    /// A number stands on several squares.
    Repeated,
    /// A number is not one of the tour's.
    OutOfRange,
    /// Two consecutive numbers are not a move apart.
    NotAMove,
    /// The start or the end holds another number, or its number stands elsewhere.
    WrongEnd,
    /// A waypoint is a hole.
    WaypointOnHole,
    /// The numbers or the links meet the waypoints out of order.
    OutOfOrder,
    /// Too few numbers are left for the waypoints between two others.
    NoRoom,
    /// No move joins two linked squares.
    UnplayableLink,
    /// Two linked squares cannot have consecutive numbers.
    BrokenLink,
    /// A square has more links than the line can take.
    TooManyLinks,
    /// Links close a loop too soon.
    Loop,
    /// Links join the start to the end, and leave squares out.
    EndsEarly,
}
