//! Confirms a proof from the question and the reason's fields alone, as a sceptical user would.

use super::agreement::ORACLE_STEPS;
use super::case::Case;
use super::turns::turn;
use gridtour::{Colouring, Reason, Square, Symmetry};
use std::collections::{BTreeMap, BTreeSet};

/// The first claim that does not hold, if one does not.
type Verdict<T = ()> = Result<T, &'static str>;

fn require(holds: bool, claim: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(claim) }
}

pub fn confirm(case: &Case, reason: &Reason) -> Verdict {
    let (len, givens) = (case.squares().len(), case.givens());
    match *reason {
        // Its only evidence is the search, so the oracle searches again as far as it can.
        Reason::Exhausted { .. } => {
            require(case.tours(ORACLE_STEPS).is_none_or(|tours| tours.is_empty()), "no tour")
        }
        Reason::ColourCount { light, dark, colouring, .. } => {
            require(colours(case, colouring)? == (light, dark), "the counts")?;
            require(light.abs_diff(dark) > usize::from(!case.closed), "too uneven")
        }
        Reason::WrongColour { square, number, light, dark, colouring, clash, .. } => {
            require(colours(case, colouring)? == (light, dark), "the counts")?;
            require(givens.contains(&(square, number)), "the given")?;
            let starts_dark = |(square, number)| is_dark(colouring, square) == (number % 2 == 1);
            let must_start_dark = if let Some(clash) = clash {
                require(givens.contains(&clash), "the other given")?;
                starts_dark(clash)
            } else {
                require(light != dark, "uneven colours")?;
                dark > light
            };
            require(starts_dark((square, number)) != must_start_dark, "the wrong colour")
        }
        Reason::CutOff { square, from, .. } => {
            require(!reached(case, from).contains(&square), "no route")?;
            let must_follow = givens.contains(&(from, 1)) || givens.contains(&(square, len as i32));
            let none_back = !reached(case, square).contains(&from);
            require(case.closed || must_follow || none_back, "a route is needed")
        }
        Reason::NoWayBack { square, .. } => no_way_back(case, square),
        Reason::TooFewMoves { ref squares, needed, available, colouring, .. } => {
            too_few_moves(case, squares, needed, available, &ends(case, colouring)?)
        }
        Reason::Bottleneck { square, colouring, .. } => {
            let ends = ends(case, colouring)?.concat();
            let is_a_trap = |from| {
                dead_end(case, from, square)
                    .is_ok_and(|part| ends.iter().all(|end| !part.contains(end)))
            };
            require(case.squares().into_iter().any(is_a_trap), "a part with no end and one way in")
        }
        Reason::DeadEnds { ref rooms, free_ends, .. } => {
            let ends = [1, len as i32].map(|end| givens.iter().find(|given| given.1 == end));
            require(ends.iter().filter(|end| end.is_none()).count() == free_ends, "the free ends")?;
            let mut taken: BTreeSet<_> = ends.into_iter().flatten().map(|end| end.0).collect();
            for &(square, door) in rooms {
                let part = dead_end(case, square, door)?;
                require(
                    part.into_iter().all(|at| taken.insert(at)),
                    "a part of its own, with no end",
                )?;
            }
            require(rooms.len() > free_ends, "too many")
        }
        Reason::Separated { ref squares, colouring, .. } => {
            separated(case, squares, &ends(case, colouring)?)
        }
        Reason::TooFar { from, to, moves, closes, .. } => too_far(case, from, to, moves, closes),
        Reason::Crossing { earlier, later, .. } => {
            crossing(case, [earlier.0, earlier.1, later.0, later.1])
        }
        Reason::AfterOpening { ref reason, .. } => confirm(&after_the_opening(case), reason),
        Reason::SameEnds { square, is_closed, .. } => {
            let both = givens.contains(&(square, 1)) && givens.contains(&(square, len as i32));
            require(both && len > 1 && is_closed == case.closed, "first and last")
        }
        Reason::LinkedEnds { start, end, .. } => {
            let are_ends = givens.contains(&(start, 1)) && givens.contains(&(end, len as i32));
            require(are_ends && partners(case, start).contains(&end), "the link")?;
            require(len > 2 && !case.closed, "no move between them")
        }
        Reason::UnplayableLink { link: (one, other), .. } => {
            require(partners(case, one).contains(&other), "the link")?;
            let plays = |from, to| case.squares().contains(&from) && case.moves(from).contains(&to);
            require(!plays(one, other) && !plays(other, one), "no move")
        }
        Reason::TooManyLinks { square, links, moves, .. } => {
            require(partners(case, square).len() == links, "the links")?;
            let is_an_end = givens.contains(&(square, 1)) || givens.contains(&(square, len as i32));
            require(moves == if is_an_end && !case.closed { 1 } else { 2 }, "the moves")?;
            require(links > moves, "too many")
        }
        Reason::LinkedLoop { ref squares, is_whole, .. } => {
            let mut round = squares.iter().zip(squares.iter().cycle().skip(1));
            require(round.all(|(&one, other)| partners(case, one).contains(other)), "the links")?;
            let distinct = squares.iter().collect::<BTreeSet<_>>().len();
            require(distinct == squares.len() && distinct > 2, "a loop")?;
            require(is_whole == (distinct == len) && !(case.closed && is_whole), "not the tour")
        }
        Reason::WaypointOnHole { square, .. } => {
            require(case.waypoints.contains(&square) && !case.squares().contains(&square), "a hole")
        }
        Reason::WaypointClash { square, number, clash, .. } => {
            let ends = [(case.waypoints.first(), 1), (case.waypoints.last(), len as i32)];
            require(ends.contains(&(Some(&square), number)), "the waypoint")?;
            require(givens.contains(&clash), "the given")?;
            require((clash.0 == square) != (clash.1 == number), "a clash")
        }
        _ => no_symmetric_tour(case, reason),
    }
}

/// Tries every way between the first two squares, up to a limit, to see that it parts the last two.
fn crossing(case: &Case, squares @ [from, to, later, last]: [Square; 4]) -> Verdict {
    let mut numbered = case.givens();
    numbered.sort_by_key(|given| given.1);
    let numbered = numbered.into_iter().map(|given| given.0).collect::<Vec<_>>();
    let has_in_order = |all: &[Square]| {
        let places = squares.map(|square| all.iter().position(|&at| at == square));
        places[0].is_some() && places.is_sorted_by(|one, next| one < next)
    };
    require(has_in_order(&case.waypoints) || has_in_order(&numbered), "the order")?;
    let mut paths = vec![vec![from]];
    for _ in 0..ORACLE_STEPS {
        let Some(path) = paths.pop() else { break };
        let free =
            |at| case.moves(at).into_iter().filter(|to| !path.contains(to)).collect::<Vec<_>>();
        if path[path.len() - 1] == to {
            require(!spread(later, free).contains(&last), "no two ways that keep apart")?;
        } else {
            let onward =
                free(path[path.len() - 1]).into_iter().filter(|at| ![later, last].contains(at));
            paths.extend(onward.map(|at| [&path[..], &[at]].concat()));
        }
    }
    Ok(())
}

/// The same question, with only the moves that its consecutive numbers leave.
fn after_the_opening(case: &Case) -> Case {
    let (givens, last) = (case.givens(), case.squares().len() as i32);
    let holding = |number| givens.iter().find(|given| given.1 == number).map(|given| given.0);
    let (mut bans, is_reversible) = (Vec::new(), case.is_reversible());
    for &(square, number) in &givens {
        let beside = [number - 1, number + 1].into_iter();
        let beside = beside.filter(|number| case.closed || (1..=last).contains(number));
        let beside: Vec<_> =
            beside.map(|number| holding((number - 1).rem_euclid(last) + 1)).collect();
        if !beside.contains(&None) {
            let others = case.squares().into_iter().filter(|&other| !beside.contains(&Some(other)));
            bans.extend(others.flat_map(|other| [(square, other), (other, square)]));
        }
        bans.extend(holding(number + 1).filter(|_| !is_reversible).map(|next| (next, square)));
    }
    bans.retain(|&(from, to)| case.moves(from).contains(&to));
    Case { bans, ..case.clone() }
}

fn no_way_back(case: &Case, square: Option<Square>) -> Verdict {
    require(case.closed && square == case.start.or(case.end), "the question")?;
    let comes_back =
        |&from: &Square| case.moves(from).into_iter().any(|to| reached(case, to).contains(&from));
    require(
        !square.map_or(case.squares(), |square| vec![square]).iter().any(comes_back),
        "no cycle",
    )
}

fn partners(case: &Case, square: Square) -> BTreeSet<Square> {
    let both_ways = case.links.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    both_ways.filter(|link| link.0 == square).map(|link| link.1).collect()
}

fn is_dark(colouring: Colouring, (row, col): Square) -> bool {
    match colouring {
        Colouring::Chessboard => (row + col) % 2 == 1,
        Colouring::Rows => row % 2 == 1,
        _ => col % 2 == 1,
    }
}

/// The light squares and the dark ones, if every move changes colour.
fn colours(case: &Case, colouring: Colouring) -> Verdict<(usize, usize)> {
    let squares = case.squares();
    for &from in &squares {
        require(colouring.is_dark(from) == is_dark(colouring, from), "the documented colours")?;
        let changes = |&to: &Square| is_dark(colouring, to) != is_dark(colouring, from);
        require(case.moves(from).iter().all(changes), "every move changes colour")?;
    }
    let dark = squares.iter().filter(|&&square| is_dark(colouring, square)).count();
    Ok((squares.len() - dark, dark))
}

/// Where each end may lie, in a proof that treats a move as a link with no direction.
///
/// A closed tour has no ends, unless both are given: then its closing move is known, and the rest
/// is a path between them.
fn ends(case: &Case, colouring: Option<Colouring>) -> Verdict<Vec<Vec<Square>>> {
    require(case.squares().len() > 2, "room for a cycle")?;
    require(case.is_reversible() || colouring.is_none(), "a tour can be turned round")?;
    let (squares, givens) = (case.squares(), case.givens());
    let given = |number| givens.iter().find(|given| given.1 == number).map(|given| given.0);
    let fixed = [given(1), given(squares.len() as i32)];
    if case.closed && fixed.contains(&None) {
        return Ok(Vec::new());
    }
    let counts = colouring.map(|colouring| colours(case, colouring)).transpose()?;
    let fits = |side: usize, square: Square| {
        let Some((colouring, (light, dark))) = colouring.zip(counts) else { return true };
        is_dark(colouring, square)
            == match fixed[1 - side] {
                _ if light != dark => dark > light,
                Some(other) => !is_dark(colouring, other),
                // A tour can be turned round, so it does not matter which end has which colour.
                None => side == 1,
            }
    };
    let free = |side| squares.iter().copied().filter(|&square| fits(side, square)).collect();
    Ok((0..2).map(|side| fixed[side].map_or_else(|| free(side), |end| vec![end])).collect())
}

fn reached(case: &Case, from: Square) -> BTreeSet<Square> {
    spread(from, |at| case.moves(at))
}

fn spread(from: Square, onward: impl Fn(Square) -> Vec<Square>) -> BTreeSet<Square> {
    let (mut reached, mut pending) = (BTreeSet::from([from]), vec![from]);
    while let Some(at) = pending.pop() {
        pending.extend(onward(at).into_iter().filter(|&to| reached.insert(to)));
    }
    reached
}

/// The part round `inside` that no move enters or leaves but by `door`, if that leaves any out.
fn dead_end(case: &Case, inside: Square, door: Square) -> Verdict<BTreeSet<Square>> {
    let moves: BTreeMap<_, _> = case.squares().into_iter().map(|at| (at, case.moves(at))).collect();
    let beside = |at| {
        let joined =
            |&to: &Square| to != door && (moves[&at].contains(&to) || moves[&to].contains(&at));
        moves.keys().copied().filter(joined).collect()
    };
    let part = spread(inside, beside);
    require(inside != door && part.len() < moves.len() - 1, "a dead end")?;
    Ok(part)
}

fn too_few_moves(
    case: &Case,
    short: &[Square],
    needed: usize,
    available: usize,
    ends: &[Vec<Square>],
) -> Verdict {
    require(case.is_reversible(), "moves are links")?;
    let short = BTreeSet::from_iter(short);
    let shared = |square| case.moves(square).iter().filter(|to| short.contains(to)).count();
    let shared: BTreeMap<_, _> = case.squares().into_iter().map(|at| (at, shared(at))).collect();
    let placements: Vec<Vec<Square>> = match ends {
        [firsts, lasts] => (firsts.iter())
            .flat_map(|&first| lasts.iter().map(move |&last| vec![first, last]))
            .filter(|pair| pair[0] != pair[1])
            .collect(),
        _ => vec![Vec::new()],
    };
    for ends in placements {
        let takes_part_in = |square: &Square| if ends.contains(square) { 1 } else { 2 };
        let need: usize = short.iter().copied().map(takes_part_in).sum();
        let most: usize = shared.iter().map(|(at, &shared)| shared.min(takes_part_in(at))).sum();
        require(need >= needed, "the moves needed")?;
        require(most <= available, "the moves available")?;
    }
    require(available < needed, "too few")
}

/// A tour would leave the part by some link. For each such link, the rest cannot all be found.
fn separated(case: &Case, part: &[Square], ends: &[Vec<Square>]) -> Verdict {
    require(case.is_reversible(), "moves are links")?;
    let squares = case.squares();
    let inside = squares.iter().filter(|square| part.contains(square)).count();
    require(0 < inside && inside < squares.len(), "two parts")?;
    // Each end is one more node, which needs a link to a square where that end may lie.
    let node = |square: &Square| squares.binary_search(square).unwrap();
    let mut links: Vec<Vec<_>> =
        squares.iter().map(|&from| case.moves(from).iter().map(node).collect()).collect();
    let mut needs = vec![2; squares.len()];
    for places in ends {
        for place in places {
            links[node(place)].push(needs.len());
        }
        links.push(places.iter().map(node).collect());
        needs.push(1);
    }
    for from in part {
        for to in case.moves(*from).iter().filter(|to| !part.contains(to)) {
            let (mut links, mut needs) = (links.clone(), needs.clone());
            for (one, other) in [(node(from), node(to)), (node(to), node(from))] {
                links[one].retain(|&linked| linked != other);
                needs[one] -= 1;
            }
            require(!all_can_choose(&links, &needs), "no link leaves the part")?;
        }
    }
    Ok(())
}

/// Whether each node can choose as many neighbours as it needs, with none chosen more often than it
/// needs. Any way to give every node its links is such a choice.
fn all_can_choose(links: &[Vec<usize>], needs: &[usize]) -> bool {
    fn choose(
        node: usize,
        (links, needs): (&[Vec<usize>], &[usize]),
        chosen_by: &mut [Vec<usize>],
        tried: &mut [bool],
    ) -> bool {
        for &other in &links[node] {
            if tried[other] || chosen_by[other].contains(&node) {
                continue;
            }
            tried[other] = true;
            if chosen_by[other].len() < needs[other] {
                chosen_by[other].push(node);
                return true;
            }
            for nth in 0..chosen_by[other].len() {
                if choose(chosen_by[other][nth], (links, needs), chosen_by, tried) {
                    chosen_by[other][nth] = node;
                    return true;
                }
            }
        }
        false
    }
    let mut chosen_by = vec![Vec::new(); links.len()];
    let mut wants = (0..links.len()).flat_map(|node| vec![node; needs[node]]);
    wants.all(|node| choose(node, (links, needs), &mut chosen_by, &mut vec![false; links.len()]))
}

fn no_symmetric_tour(case: &Case, reason: &Reason) -> Verdict {
    let (Reason::FixedSquares { symmetry, .. }
    | Reason::NoMiddle { symmetry, .. }
    | Reason::EndsNotSwapped { symmetry, .. }
    | Reason::ShiftColour { symmetry, .. }) = *reason
    else {
        return Err("a reason with no checker");
    };
    let (all, image_of) = (case.squares(), |square| case.image(turn(symmetry), square));
    let acts_alike = |other| all.iter().all(|&at| case.image(other, at) == image_of(at));
    require(case.turns_asked_for().into_iter().any(acts_alike), "it is asked for")?;
    let is_quarter = symmetry == Symmetry::QuarterTurn;
    let staying: Vec<_> = all.iter().copied().filter(|&at| image_of(at) == at).collect();
    let is_swapped = |&at: &Square| image_of(image_of(at)) == at;
    let turns_a_move =
        all.iter().any(|at| is_swapped(at) && case.moves(*at).contains(&image_of(*at)));
    match *reason {
        Reason::FixedSquares { ref squares, .. } => {
            let distinct =
                squares.iter().filter(|at| staying.contains(at)).collect::<BTreeSet<_>>();
            let most = if is_quarter { 0 } else { 1 + usize::from(case.closed) };
            require(distinct.len() > most && staying.len() < all.len(), "too many stay")
        }
        Reason::NoMiddle { fixed, .. } => {
            require(
                staying == Vec::from_iter(fixed) && fixed.is_some() == case.closed,
                "they stay",
            )?;
            require(!turns_a_move, "no move is turned round")
        }
        Reason::EndsNotSwapped { square, image, .. } => {
            let is_an_end = |given: &(Square, i32)| [1, all.len() as i32].contains(&given.1);
            let ends: BTreeSet<_> =
                case.givens().into_iter().filter(is_an_end).map(|end| end.0).collect();
            require(
                !case.closed && ends.contains(&square) && image_of(square) == image,
                "the end",
            )?;
            require(image == square || ends.len() == 2 && !ends.contains(&image), "not swapped")
        }
        Reason::ShiftColour { moves, square, image, colouring, .. } => {
            colours(case, colouring)?;
            require(case.closed && staying.is_empty() && !turns_a_move, "no reversal")?;
            require(moves * if is_quarter { 4 } else { 2 } == all.len(), "the shift")?;
            require(all.contains(&square) && image_of(square) == image, "the image")?;
            let differ = is_dark(colouring, square) != is_dark(colouring, image);
            require(differ == (moves % 2 == 0), "the wrong colour")
        }
        _ => Err("a reason about symmetry"),
    }
}

fn too_far(case: &Case, from: Square, to: Square, moves: usize, closes: bool) -> Verdict {
    let ends = [(to, 1), (from, case.squares().len() as i32)];
    require(
        !closes || case.closed && ends.iter().all(|end| case.givens().contains(end)),
        "the ends",
    )?;
    let (len, givens) = (case.squares().len() as i32, case.givens());
    let are_apart = |&(square, number): &(Square, i32)| {
        let later = number + moves as i32;
        let later = if case.closed && later > len { later - len } else { later };
        square == from && givens.contains(&(to, later))
    };
    require(givens.iter().any(are_apart), "the numbers are that far apart")?;
    let mut wave = BTreeSet::from([from]);
    for number in (0..moves).rev() {
        let is_free = |at: &Square| number == 0 || givens.iter().all(|given| given.0 != *at);
        wave = wave.into_iter().flat_map(|at| case.moves(at)).filter(is_free).collect();
    }
    require(!wave.contains(&to), "no route of that length")
}
