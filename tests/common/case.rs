//! A question, and a naive oracle for it that uses nothing of the crate but its plain data types.

use gridtour::{Cell, CustomPiece, DynBoard, Offset, Piece, Search, Square, Symmetry, Topology};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default)]
pub struct Case {
    pub cells: Vec<Vec<Cell>>,
    /// Each offset with its reach.
    pub rays: Vec<(Offset, usize)>,
    pub topology: Topology,
    pub walls: Vec<(Square, Square)>,
    /// Moves that the oracle leaves out. The crate is not told of them.
    pub bans: Vec<(Square, Square)>,
    pub links: Vec<(Square, Square)>,
    pub waypoints: Vec<Square>,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub closed: bool,
    pub symmetries: Vec<Symmetry>,
}

impl Case {
    /// The open question about a board.
    pub fn of(board: &DynBoard, piece: &dyn Piece) -> Self {
        let row = |row| (0..board.width()).map(|col| board.get((row, col)).unwrap()).collect();
        Self {
            cells: (0..board.height()).map(row).collect(),
            rays: piece.offsets().iter().map(|&offset| (offset, piece.reach(offset))).collect(),
            topology: board.topology(),
            walls: board.walls().collect(),
            links: board.links().collect(),
            waypoints: board.waypoints().to_vec(),
            ..Self::default()
        }
    }

    pub fn piece(&self) -> CustomPiece {
        let add = |piece: CustomPiece, &(offset, reach)| {
            piece.or(CustomPiece::new([offset]).with_reach(reach))
        };
        self.rays.iter().fold(CustomPiece::new([]), add)
    }

    pub fn board(&self) -> DynBoard {
        let mut board = DynBoard::from_grid(&self.cells).unwrap();
        board.set_topology(self.topology);
        for &(one, other) in &self.walls {
            board.add_wall(one, other).unwrap();
        }
        for &(one, other) in &self.links {
            board.add_link(one, other).unwrap();
        }
        board.set_waypoints(self.waypoints.iter().copied()).unwrap();
        board
    }

    pub fn has_rules(&self) -> bool {
        self.topology != Topology::Flat
            || self.walls.len() + self.links.len() + self.waypoints.len() > 0
    }

    pub fn search(&self) -> Search {
        self.search_on(&self.board())
    }

    /// The same question, on another board.
    pub fn search_on(&self, board: &DynBoard) -> Search {
        let search = Search::new(board, self.piece());
        let mut search = self.symmetries.iter().copied().fold(search, Search::symmetric);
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

    /// The squares that must have a number, counted from 1: the given ones, the start and the end,
    /// and the first and the last waypoint.
    pub fn givens(&self) -> Vec<(Square, i32)> {
        let squares = self.squares();
        let numbered = squares.iter().filter_map(|&(row, col)| match self.cells[row][col] {
            Cell::Number(number) => Some(((row, col), number)),
            Cell::Blank | Cell::Hole => None,
        });
        let starts = self.start.iter().chain(self.waypoints.first()).map(|&start| (start, 1));
        let ends = self.end.iter().chain(self.waypoints.last());
        numbered.chain(starts).chain(ends.map(|&end| (end, squares.len() as i32))).collect()
    }

    /// Sorted, with no repeats.
    pub fn moves(&self, from: Square) -> Vec<Square> {
        let (height, width) = (self.cells.len() as i64, self.cells[0].len() as i64);
        let mut found = Vec::new();
        for &((down, right), reach) in &self.rays {
            let mut before = from;
            for times in 1..=reach.min(10_000) as i64 {
                let mut row = from.0 as i64 + times * i64::from(down);
                let mut col = from.1 as i64 + times * i64::from(right);
                if self.topology == Topology::Torus {
                    row = row.rem_euclid(height);
                }
                if self.topology != Topology::Flat {
                    col = col.rem_euclid(width);
                }
                let to = (row as usize, col as usize);
                let cell = self.cells.get(to.0).and_then(|cells| cells.get(to.1));
                let walled =
                    self.walls.contains(&(before, to)) || self.walls.contains(&(to, before));
                if to == from || walled || matches!(cell, None | Some(Cell::Hole)) {
                    break;
                }
                found.push(to);
                before = to;
            }
        }
        found.retain(|&to| !self.bans.contains(&(from, to)));
        found.sort_unstable();
        found.dedup();
        found
    }

    pub fn is_reversible(&self) -> bool {
        self.squares()
            .into_iter()
            .all(|from| self.moves(from).into_iter().all(|to| self.moves(to).contains(&from)))
    }

    /// Whether the squares of each link are consecutive on a whole path, or its ends if `closed`.
    pub fn keeps_links(&self, path: &[Square], closed: bool) -> bool {
        let mut moves: Vec<_> = path.windows(2).map(|pair| (pair[0], pair[1])).collect();
        if closed {
            moves.push((path[path.len() - 1], path[0]));
        }
        self.links.iter().all(|&(a, b)| moves.contains(&(a, b)) || moves.contains(&(b, a)))
    }

    /// Whether a whole path meets the waypoints in order, from its start to its end.
    pub fn keeps_waypoints(&self, path: &[Square]) -> bool {
        let ends = |squares: &[Square]| (squares.first().copied(), squares.last().copied());
        path.iter().filter(|square| self.waypoints.contains(square)).eq(&self.waypoints)
            && (self.waypoints.is_empty() || ends(path) == ends(&self.waypoints))
    }

    /// The tours of a closed question that has no givens, from its first square, and each
    /// [`one_way_round`](Self::one_way_round); sorted.
    pub fn cycles(&self, steps: usize) -> Option<Vec<Vec<Square>>> {
        let directed = Self { start: Some(self.squares()[0]), ..self.clone() }.tours(steps)?;
        let cycles = directed.into_iter().filter(|tour| tour.len() > 2);
        Some(self.one_way_round(cycles).into_iter().collect::<BTreeSet<_>>().into_iter().collect())
    }

    /// If every move can be undone, turns each closed tour to the lesser of its two directions.
    pub fn one_way_round(&self, tours: impl Iterator<Item = Vec<Square>>) -> Vec<Vec<Square>> {
        let mut tours: Vec<_> = tours.collect();
        if self.is_reversible() {
            for tour in tours.iter_mut().filter(|tour| tour[1] > tour[tour.len() - 1]) {
                tour[1..].reverse();
            }
        }
        tours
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
            let mut starts = self.start.iter().chain(self.waypoints.first());
            if misnumbered || starts.any(|&start| start != path[0]) {
                continue;
            }
            if path.len() < squares.len() {
                let onward = moves_from(last).iter().filter(|to| !path.contains(to));
                paths.extend(onward.map(|&to| [&path[..], &[to]].concat()));
            } else if self.end.is_none_or(|end| end == last)
                && (!self.closed || moves_from(last).contains(&path[0]))
                && self.keeps_links(&path, self.closed)
                && self.keeps_waypoints(&path)
                && self.keeps_symmetries(&path)
            {
                tours.push(path);
            }
        }
        tours.sort();
        Some(tours)
    }
}
