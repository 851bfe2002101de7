//! What the tests share: random questions, and a naive oracle that uses nothing of the crate but
//! its plain data types.

#![allow(dead_code, reason = "the unit tests and the suite each use a part")]

use gridtour::{Cell, CustomPiece, DynBoard, Offset, Search, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn config(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1759),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn blank(width: usize, height: usize) -> DynBoard {
    DynBoard::new(width, height).unwrap()
}

/// A board written on one line, with `/` between rows.
pub fn board(text: &str) -> DynBoard {
    text.replace('/', "\n").parse().unwrap()
}

/// The fields of each line of a table under `tests/data`, after its comments and its heading.
pub fn records(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table
        .lines()
        .filter(|line| !line.starts_with('#'))
        .skip(1)
        .map(|line| line.split('\t').collect())
}

#[derive(Clone, Debug)]
pub struct Case {
    pub cells: Vec<Vec<Cell>>,
    /// Each offset with its reach.
    pub rays: Vec<(Offset, usize)>,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub closed: bool,
}

impl Case {
    pub fn piece(&self) -> CustomPiece {
        let add = |piece: CustomPiece, &(offset, reach)| {
            piece.or(CustomPiece::new([offset]).with_reach(reach))
        };
        self.rays.iter().fold(CustomPiece::new([]), add)
    }

    pub fn search(&self) -> Search {
        let mut search = Search::new(&self.cells, self.piece());
        if let Some(start) = self.start {
            search = search.start(start);
        }
        if let Some(end) = self.end {
            search = search.end(end);
        }
        if self.closed { search.closed() } else { search }
    }

    pub fn squares(&self) -> Vec<Square> {
        let all = (0..self.cells.len())
            .flat_map(|row| (0..self.cells[0].len()).map(move |col| (row, col)));
        all.filter(|&(row, col)| self.cells[row][col] != Cell::Hole).collect()
    }

    /// Sorted, with no repeats.
    pub fn moves(&self, from: Square) -> Vec<Square> {
        let mut found = Vec::new();
        for &((down, right), reach) in self.rays.iter().filter(|ray| ray.0 != (0, 0)) {
            for times in 1..=reach.min(1000) as i64 {
                let row = (from.0 as i64 + times * i64::from(down)) as usize;
                let col = (from.1 as i64 + times * i64::from(right)) as usize;
                match self.cells.get(row).and_then(|cells| cells.get(col)) {
                    None | Some(Cell::Hole) => break,
                    Some(_) => found.push((row, col)),
                }
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    pub fn is_reversible(&self) -> bool {
        self.squares()
            .into_iter()
            .all(|from| self.moves(from).into_iter().all(|to| self.moves(to).contains(&from)))
    }

    /// Every tour, numbered from 1, sorted; `None` if the search passes `steps` steps.
    pub fn tours(&self, mut steps: usize) -> Option<Vec<Vec<Square>>> {
        let squares = self.squares();
        let moves: Vec<Vec<_>> = squares.iter().map(|&from| self.moves(from)).collect();
        let moves_from = |from| &moves[squares.binary_search(&from).unwrap()];
        let mut tours = Vec::new();
        let mut paths: Vec<_> = squares.iter().map(|&first| vec![first]).collect();
        while let Some(path) = paths.pop() {
            steps = steps.checked_sub(1)?;
            let last = path[path.len() - 1];
            let misnumbered = matches!(self.cells[last.0][last.1], Cell::Number(number) if number != path.len() as i32);
            if misnumbered || self.start.is_some_and(|start| start != path[0]) {
                continue;
            }
            if path.len() < squares.len() {
                let onward = moves_from(last).iter().filter(|to| !path.contains(to));
                paths.extend(onward.map(|&to| [&path[..], &[to]].concat()));
            } else if self.end.is_none_or(|end| end == last)
                && (!self.closed || moves_from(last).contains(&path[0]))
            {
                tours.push(path);
            }
        }
        tours.sort();
        Some(tours)
    }
}

/// The eight reflections of an offset.
pub fn reflections(a: i32, b: i32, reach: usize) -> Vec<(Offset, usize)> {
    let signed =
        |(down, right): Offset| [(down, right), (-down, right), (down, -right), (-down, -right)];
    [(a, b), (b, a)].into_iter().flat_map(signed).map(|offset| (offset, reach)).collect()
}

/// Leapers, sliders and their compounds; pieces that can only reverse; and one-way pieces.
pub fn rays() -> impl Strategy<Value = Vec<(Offset, usize)>> {
    let reach = || prop_oneof![6 => Just(1), 1 => Just(2), 1 => Just(usize::MAX)];
    let any = move |count| prop::collection::vec(((-2..=2, -2..=2), reach()), count);
    let reversed = |&((down, right), reach): &(Offset, usize)| {
        [((down, right), reach), ((-down, -right), reach)]
    };
    prop_oneof![
        2 => Just(reflections(0, 1, 1)),
        2 => Just(reflections(1, 2, 1)),
        1 => Just([reflections(0, 1, 1), reflections(1, 1, 1)].concat()),
        2 => any(1..3).prop_map(|rays| rays.iter().flat_map(|&((a, b), reach)| reflections(a, b, reach)).collect()),
        4 => any(2..6).prop_map(move |rays| rays.iter().flat_map(reversed).collect()),
        3 => any(3..12),
        1 => any(1..3).prop_map(|rays| [rays, reflections(0, 1, 1)].concat()),
    ]
}

/// A board of up to `area` squares with some holes, a piece, and perhaps ends.
pub fn cases(area: usize) -> impl Strategy<Value = Case> {
    let size = (1..=6usize).prop_flat_map(move |width| (Just(width), 1..=(area / width).min(8)));
    let cells = (size, prop_oneof![Just(0.0), Just(0.1), Just(0.25)]).prop_flat_map(
        |((width, height), holes)| {
            let cell = prop::bool::weighted(holes)
                .prop_map(|hole| if hole { Cell::Hole } else { Cell::Blank });
            prop::collection::vec(prop::collection::vec(cell, width), height)
        },
    );
    let end = || prop::option::weighted(0.35, any::<prop::sample::Index>());
    (cells, rays(), end(), end(), prop::bool::weighted(0.35)).prop_filter_map(
        "all holes",
        |(cells, rays, start, end, closed)| {
            let case = Case { cells, rays, start: None, end: None, closed };
            let squares = Some(case.squares()).filter(|squares| !squares.is_empty())?;
            let [start, end] = [start, end].map(|index| index.map(|index| *index.get(&squares)));
            Some(Case { start, end, ..case })
        },
    )
}
