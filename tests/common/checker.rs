//! Checks each step of a hint by the rules as the manual of `Rule` states them, from the board and
//! the steps before it. It shares no code with the crate.

use super::notes::{Notes, Place, way_of};
use gridtour::{Action, Claim, Rule, Scope, Square, Step};

/// The number of the first step that does not follow, or the number of steps if they do not show
/// the action. A [`Rule::Earlier`] is taken on trust.
pub fn check(board: &Notes, steps: &[Step], action: Action) -> Result<(), usize> {
    let (mut notes, mut trial) = (board.clone(), None);
    for (nth, step) in steps.iter().enumerate() {
        let follows = match (step.rule, step.scope, &trial) {
            (Rule::Earlier, Scope::Certain, _) => {
                steps[..nth].iter().all(|it| it.rule == step.rule)
            }
            (Rule::Suppose, Scope::Supposed, None) => {
                trial = Some((notes.clone(), step.claims[0]));
                step.claims.len() == 1
            }
            (_, Scope::Certain, None) | (_, Scope::Supposed, Some(_)) => {
                step.claims.iter().all(|&claim| shows(&notes, step, claim))
            }
            (_, Scope::DeadEnd, Some((before, supposed))) => {
                let follows = is_a_dead_end(&notes, step)
                    && matches!(step.claims[..], [claim] if denies(claim, *supposed));
                (notes, trial) = (before.clone(), None);
                follows
            }
            _ => false,
        };
        if !follows || step.claims.is_empty() || !names_truly(&notes, step) {
            return Err(nth);
        }
        step.claims.iter().for_each(|&claim| notes.write(claim));
    }
    let claims = steps.last().map_or(&[][..], |last| &last.claims);
    let is_shown = trial.is_none() && claims.iter().any(|&claim| is_the_action(claim, action));
    if is_shown { Ok(()) } else { Err(steps.len()) }
}

pub fn is_the_action(claim: Claim, action: Action) -> bool {
    match (claim, action) {
        (Claim::Holds { square, number, .. }, Action::Place { square: at, number: held, .. }) => {
            (square, number) == (at, held)
        }
        (Claim::Linked { from, to, .. }, Action::Link { from: one, to: other, .. }) => {
            [(from, to), (to, from)].contains(&(one, other))
        }
        _ => false,
    }
}

fn denies(claim: Claim, supposed: Claim) -> bool {
    match (claim, supposed) {
        (Claim::Lacks { square, number, .. }, Claim::Holds { square: at, number: held, .. }) => {
            (square, number) == (at, held)
        }
        _ => way_of(supposed).is_some_and(|(a, b, taken)| way_of(claim) == Some((a, b, !taken))),
    }
}

/// Whether the numbers or the waypoints that a step names are on the squares that it names.
fn names_truly(notes: &Notes, step: &Step) -> bool {
    let mut named = step.squares.iter().zip(&step.numbers);
    match step.rule {
        Rule::OutOfOrder | Rule::OnlyRoute | Rule::WrongTurn => {
            named.all(|(&at, &place)| notes.waypoint_on(Some(at)) == Some(place))
        }
        _ if step.rule == Rule::Colours || step.scope == Scope::DeadEnd => true,
        _ => named.all(|(&at, &number)| notes.number_on(Some(at)) == Some(number)),
    }
}

fn shows(notes: &Notes, step: &Step, claim: Claim) -> bool {
    match claim {
        Claim::Holds { square, number, .. } => holds(notes, step, square, number),
        Claim::Lacks { square, number, .. } => lacks(notes, step, square, number),
        _ => match way_of(claim).unwrap() {
            (one, other, true) => is_taken(notes, step, [one, other]),
            (one, other, false) => is_not_taken(notes, step, [one, other]),
        },
    }
}

fn holds(notes: &Notes, step: &Step, square: Square, number: i32) -> bool {
    let board = &notes.board;
    let beside = step.squares.first().copied();
    match step.rule {
        Rule::Start => number == 1 && notes.placed.get(&1) == Some(&square),
        Rule::End => number == board.last && notes.placed.get(&number) == Some(&square),
        Rule::OnlyNeighbour => {
            let [before, after] = board.neighbours(number).map(|next| notes.placed.get(&next));
            let fitting = board.squares.iter().filter(|&at| {
                notes.number_on(Some(*at)).is_none()
                    && before.is_none_or(|before| board.moves[before].contains(at))
                    && after.is_none_or(|after| board.moves[at].contains(after))
            });
            fitting.eq([&square])
        }
        Rule::LastSquare => notes.squares_for(number).iter().all(|&at| at == square),
        Rule::LastNumber => {
            (1..=board.last).all(|it| it == number || !notes.may_hold(Some(square), it))
        }
        Rule::Follows => {
            let Some(held) = notes.number_on(beside) else { return false };
            notes.is_linked(Some(square), beside)
                && board.neighbours(held).contains(&number)
                && board
                    .neighbours(held)
                    .iter()
                    .all(|&it| it == number || !notes.may_hold(Some(square), it))
        }
        _ => false,
    }
}

fn lacks(notes: &Notes, step: &Step, square: Square, number: i32) -> bool {
    let board = &notes.board;
    let beside = step.squares.first().copied();
    let is_its_neighbour =
        notes.number_on(beside).map(|held| board.neighbours(held).contains(&number));
    match step.rule {
        Rule::Tied => is_its_neighbour == Some(false) && notes.is_linked(Some(square), beside),
        Rule::NoWay => {
            is_its_neighbour == Some(true) && !notes.ways(Some(square)).contains(&beside)
        }
        Rule::Strands => {
            let other = step.numbers[0];
            let is_far = |at: &Square| match board.neighbours(number).map(|next| next == other) {
                [true, _] => !board.moves[at].contains(&square),
                [_, true] => !board.moves[&square].contains(at),
                _ => false,
            };
            board.neighbours(number).contains(&other) && notes.squares_for(other).iter().all(is_far)
        }
        Rule::EveryRoute => {
            let (gap, routes) = routes(notes, step);
            !gap.contains(&number) && routes.iter().all(|route| route.contains(&square))
        }
        _ => false,
    }
}

/// The numbers of a gap, with the one after it, and each route across it.
fn routes(notes: &Notes, step: &Step) -> (Vec<i32>, Vec<Vec<Square>>) {
    let (mut gap, mut number) = (Vec::new(), step.numbers[0]);
    let mut routes: Vec<Vec<Square>> =
        notes.squares_for(number).into_iter().map(|at| vec![at]).collect();
    while gap.last() != Some(&step.numbers[1]) {
        number = notes.board.next(number, 1);
        gap.push(number);
        let onwards = |route: &Vec<Square>| {
            let moves = notes.board.moves[&route[route.len() - 1]].iter();
            let free =
                moves.filter(|&&to| notes.may_hold(Some(to), number) && !route[1..].contains(&to));
            free.map(|&to| [&route[..], &[to]].concat()).collect::<Vec<_>>()
        };
        routes = routes.iter().flat_map(onwards).collect();
    }
    (gap, routes)
}

fn is_taken(notes: &Notes, step: &Step, way: [Place; 2]) -> bool {
    match step.rule {
        Rule::TwoWays | Rule::TwoEnds => {
            let place = step.squares.first().copied();
            let claimed = step.claims.iter().filter_map(|&claim| way_of(claim));
            let mut ways: Vec<_> =
                claimed.map(|(one, other, _)| if one == place { other } else { one }).collect();
            ways.extend(notes.ways(place));
            ways.sort_unstable();
            ways.dedup();
            way.contains(&place)
                && ways.len() <= 2
                && place.is_none() == (step.rule == Rule::TwoEnds)
        }
        Rule::TwoWaysIn => {
            let named = [step.squares.first().copied(), step.squares.get(1).copied()];
            let is_named =
                |it: &[Place; 2]| [way, named].iter().any(|to| it == to || *it == [to[1], to[0]]);
            is_a_part(notes, step) && ways_out(notes, &step.region).iter().all(is_named)
        }
        Rule::OnlyRoute => has_no_route(notes, step, Some(way)),
        Rule::Colours => pocket(notes, step).is_some_and(|Pocket { needy, others, spare }| {
            let leaves = |from: Place, to: Place| needy.contains(&from) && !others.contains(&to);
            let is_left = step.scope != Scope::Certain || notes.ways(way[0]).contains(&way[1]);
            spare == 0 && is_left && (leaves(way[0], way[1]) || leaves(way[1], way[0]))
        }),
        _ => false,
    }
}

fn is_not_taken(notes: &Notes, step: &Step, [one, other]: [Place; 2]) -> bool {
    match step.rule {
        // The steps before it may have filled one of the squares, as well as what they were for.
        _ if !notes.ways(one).contains(&other) => true,
        Rule::EarlyLoop => {
            let line = notes.along(one, None);
            notes.links(one).len() == 1
                && line.len() > 2
                && line[line.len() - 1] == other
                && is_short(notes, &line)
        }
        Rule::OutOfOrder => {
            let met = [one, other].map(|tip| notes.next_waypoint(tip, None));
            met.iter().copied().eq(step.numbers.iter().copied().map(Some))
                && (step.numbers[0] - step.numbers[1]).abs() > 1
        }
        Rule::WrongTurn => [(one, other), (other, one)].into_iter().any(|(tip, far)| {
            let from = step.numbers[0];
            let waypoint = Some(notes.board.waypoints[from as usize - 1]);
            let is_joined = |to| {
                notes
                    .links(waypoint)
                    .iter()
                    .any(|&first| notes.next_waypoint(first, Some(waypoint)) == Some(to))
            };
            let goals = [from - 1, from + 1].into_iter();
            let mut goals = goals.filter(|&to| {
                (1..=notes.board.waypoints.len() as i32).contains(&to) && !is_joined(to)
            });
            notes.next_waypoint(tip, None) == Some(from)
                && far.is_some_and(|far| step.region.contains(&far))
                && step.region.iter().all(|&at| notes.waypoint_on(Some(at)).is_none())
                && fences(notes, step, Some([one, other]))
                    .is_some_and(|met| goals.all(|to| !met.contains(&to)))
        }),
        Rule::Colours => pocket(notes, step).is_some_and(|Pocket { needy, others, spare }| {
            let leaves = |from: Place, to: Place| others.contains(&from) && !needy.contains(&to);
            spare == 0 && (leaves(one, other) || leaves(other, one))
        }),
        _ => false,
    }
}

fn is_a_dead_end(notes: &Notes, step: &Step) -> bool {
    let place = step.squares.first().copied();
    match step.rule {
        Rule::LastSquare => notes.squares_for(step.numbers[0]).is_empty(),
        Rule::LastNumber => (1..=notes.board.last).all(|number| !notes.may_hold(place, number)),
        Rule::EveryRoute => routes(notes, step).1.is_empty(),
        Rule::TwoWays => notes.ways(Some(step.squares[0])).len() < 2,
        Rule::TwoEnds => notes.ways(None).len() < 2,
        Rule::ThirdLink => notes.links(place).len() > 2,
        Rule::EarlyLoop => {
            let line = notes.along(Some(step.region[0]), None);
            line.len() > 3 && line[0] == line[line.len() - 1] && is_short(notes, &line[1..])
        }
        Rule::OutOfOrder => {
            let met =
                |&first: &Place| notes.next_waypoint(first, Some(place)) == Some(step.numbers[1]);
            (step.numbers[0] - step.numbers[1]).abs() > 1 && notes.links(place).iter().any(met)
        }
        Rule::TwoWaysIn => is_a_part(notes, step) && ways_out(notes, &step.region).len() < 2,
        Rule::OnlyRoute => has_no_route(notes, step, None),
        Rule::Colours => pocket(notes, step).is_some_and(|pocket| pocket.spare < 0),
        _ => false,
    }
}

/// Whether a piece of line leaves out a square, or both ends.
fn is_short(notes: &Notes, line: &[Place]) -> bool {
    line.len() < notes.board.squares.len() + usize::from(!notes.board.is_loop)
}

fn is_a_part(notes: &Notes, step: &Step) -> bool {
    !step.region.is_empty()
        && is_short(notes, &step.region.iter().copied().map(Some).collect::<Vec<_>>())
}

fn ways_out(notes: &Notes, region: &[Square]) -> Vec<[Place; 2]> {
    let ways = region
        .iter()
        .flat_map(|&at| notes.ways(Some(at)).into_iter().map(move |to| [Some(at), to]));
    ways.filter(|[_, to]| to.is_none_or(|to| !region.contains(&to))).collect()
}

/// The waypoints that the ways out of a region lead to, but for the `barred` way. It is `None` if
/// one leads to no waypoint.
fn fences(notes: &Notes, step: &Step, barred: Option<[Place; 2]>) -> Option<Vec<i32>> {
    let mut ways = ways_out(notes, &step.region);
    ways.retain(|&[from, to]| {
        to.is_some() && barred != Some([from, to]) && barred != Some([to, from])
    });
    ways.into_iter().map(|[from, to]| notes.next_waypoint(to, Some(from))).collect()
}

fn has_no_route(notes: &Notes, step: &Step, barred: Option<[Place; 2]>) -> bool {
    let ([from, to], [start, goal]) =
        ([step.numbers[0], step.numbers[1]], [step.squares[0], step.squares[1]]);
    (from - to).abs() == 1
        && step.region.contains(&start)
        && !step.region.contains(&goal)
        && fences(notes, step, barred).is_some_and(|met| !met.contains(&to) && !met.contains(&from))
}

struct Pocket {
    needy: Vec<Place>,
    others: Vec<Place>,
    /// How many more links the needy squares can get than they need.
    spare: i32,
}

/// It is `None` if the step's three counts are wrong. In a trial that has already gone wrong, there
/// may be fewer links to get than it says.
fn pocket(notes: &Notes, step: &Step) -> Option<Pocket> {
    let is_dark = |place: &Place| step.dark.contains(&place.unwrap());
    let region = step.region.iter().copied().map(Some);
    let (needy, others): (Vec<_>, Vec<_>) =
        region.partition(|at| is_dark(at) == is_dark(&Some(step.squares[0])));
    let spent = others.iter().flat_map(|&at| notes.links(at)).filter(|to| !needy.contains(to));
    let ways = needy.iter().flat_map(|&at| notes.ways(at)).filter(|to| !others.contains(to));
    let counts =
        [2 * needy.len(), 2 * others.len() - spent.count(), ways.count()].map(|it| it as i32);
    let [need, within, elsewhere] = step.numbers[..] else { return None };
    let is_right = step.numbers == counts
        || step.scope != Scope::Certain
            && need == counts[0]
            && within >= counts[1]
            && elsewhere >= counts[2];
    is_right.then_some(Pocket { needy, others, spare: within + elsewhere - need })
}
