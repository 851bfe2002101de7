//! Questions that defeat a plain search, each with its known answer.

pub mod clues;
mod dungeon;
pub mod families;
pub mod planting;

use super::case::Case;
use gridtour::{Cell, DynBoard, Square, Tour, TourError};

#[derive(Clone, Debug)]
pub struct Question {
    pub name: String,
    pub case: Case,
    pub has_tour: bool,
}

impl Question {
    /// A row of `tests/data/hard.tsv` or, with its waypoints, of `tests/data/clues.tsv`.
    pub fn parse(row: &str) -> Self {
        let fields: Vec<_> = row.split('\t').collect();
        let ([family, piece, offsets, answer, board], [start, end, kind, waypoints]) =
            match fields[..] {
                [family, piece, offsets, start, end, kind, answer, board] => {
                    ([family, piece, offsets, answer, board], [start, end, kind, "-"])
                }
                [family, piece, offsets, answer, board, waypoints] => {
                    ([family, piece, offsets, answer, board], ["-", "-", "any", waypoints])
                }
                _ => panic!("a row has six fields or eight"),
            };
        let ray = |text: &str| match text.strip_suffix('*') {
            Some(offset) => (pair(offset).unwrap(), usize::MAX),
            None => (pair(text).unwrap(), 1),
        };
        let board: DynBoard = board.replace('/', "\n").parse().unwrap();
        let (width, height) = (board.width(), board.height());
        let row = |row| (0..width).map(|col| board.get((row, col)).unwrap()).collect();
        let case = Case {
            cells: (0..height).map(row).collect(),
            rays: offsets.split(' ').map(ray).collect(),
            start: pair(start),
            end: pair(end),
            closed: kind == "closed",
            waypoints: waypoints.split(' ').filter_map(pair).collect(),
            ..Case::default()
        };
        let name = format!("{family}: {piece} on {width}x{height}");
        Self { name, case, has_tour: answer == "tour" }
    }

    /// Whether `find` settled the question. It panics at a wrong answer.
    pub fn is_settled_by(&self, found: &Result<Tour, TourError>) -> bool {
        match found {
            Ok(tour) => assert!(self.has_tour && self.is_answered_by(tour), "{self:?}\n{tour}"),
            Err(TourError::Impossible(reason)) => assert!(!self.has_tour, "{self:?}: {reason}"),
            Err(TourError::Limit(_)) => return false,
            Err(TourError::Input(error)) => panic!("{self:?}: {error}"),
        }
        true
    }

    fn is_answered_by(&self, tour: &Tour) -> bool {
        let (case, path) = (&self.case, tour.squares().collect::<Vec<Square>>());
        let mut visited = path.clone();
        visited.sort_unstable();
        let is_move = |from, to| case.moves(from).contains(&to);
        let keeps =
            |&(square, number): &(Square, i32)| tour.get(square) == Some(Cell::Number(number));
        visited == case.squares()
            && path.windows(2).all(|pair| is_move(pair[0], pair[1]))
            && (!case.closed || is_move(tour.end(), tour.start()))
            && case.givens().iter().all(keeps)
            && case.keeps_links(&path, case.closed)
            && case.keeps_waypoints(&path)
    }
}

/// An offset or a square. `None` for `-`.
pub fn pair<T: std::str::FromStr>(text: &str) -> Option<(T, T)> {
    let (one, other) = text.split_once(',')?;
    one.parse().ok().zip(other.parse().ok())
}

/// The rows of `tests/data/hard.tsv` and `tests/data/clues.tsv`.
pub fn samples() -> impl Iterator<Item = Question> {
    let tables = [include_str!("../../data/hard.tsv"), include_str!("../../data/clues.tsv")];
    let rows = |table: &'static str| table.lines().filter(|line| !line.starts_with('#')).skip(1);
    tables.into_iter().flat_map(rows).map(Question::parse)
}
