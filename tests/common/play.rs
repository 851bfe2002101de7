//! A player who does just what the hints say, and checks each step of each.

use super::case::Case;
use super::checker::{check, is_the_action};
use super::notes::{Geometry, Notes};
use gridtour::{Action, Cell, Claim, DynBoard, Hint, Piece, Rule, Square};
use std::rc::Rc;

/// A question that is being played.
#[derive(Clone)]
pub struct Game {
    pub case: Case,
    geometry: Rc<Geometry>,
}

impl Game {
    pub fn new(case: Case) -> Self {
        Self { geometry: Geometry::of(&case), case }
    }

    pub fn of(board: &DynBoard, piece: &dyn Piece, closed: bool) -> Self {
        Self::new(Case { closed, ..Case::of(board, piece) })
    }

    pub fn notes(&self) -> Notes {
        Notes::of(&self.case, self.geometry.clone())
    }

    pub fn act(&mut self, action: Action) {
        let case = &mut self.case;
        if let Action::Place { square: (row, col), number, .. } = action {
            assert_eq!(case.cells[row][col], Cell::Blank);
            case.cells[row][col] = Cell::Number(number);
        }
        if let Action::Link { from, to, .. } = action {
            assert!(!case.links.contains(&(from, to)) && !case.links.contains(&(to, from)));
            case.links.push((from, to));
        }
    }

    /// Checks the form of a hint, each of its steps, and that each of `solutions` takes its action.
    pub fn check(&self, hint: &Hint, solutions: &[Vec<Square>]) {
        let board = self.case.board();
        assert!((1..=8).contains(&hint.because.len()), "{hint}");
        assert!(hint.because.iter().all(|at| self.geometry.squares.contains(at)));
        assert!((1..=12).contains(&hint.steps().len()), "{hint}");
        for sentence in hint.steps().iter().map(ToString::to_string) {
            assert!(sentence.len() <= 160 && !sentence.contains(['.', ';']), "{sentence}");
            assert!(!sentence.ends_with(' ') && !sentence.contains(" ,"), "{sentence}");
            assert!(hint.to_string().contains(&sentence));
        }
        let checked = check(&self.notes(), hint.steps(), hint.action);
        assert_eq!(checked, Ok(()), "\n{board}\n{hint}\n{:?}", hint.steps());
        if let Action::Place { square, number, .. } = hint.action {
            assert!(solutions.iter().all(|tour| tour[number as usize - 1] == square), "{hint}");
            assert!(hint.to_string().starts_with(&format!("{number} goes on {square:?}")));
        }
        if let Action::Link { from, to, .. } = hint.action {
            for tour in solutions {
                let [from, to] =
                    [from, to].map(|end| tour.iter().position(|&at| at == end).unwrap());
                assert!([1, tour.len() - 1].contains(&from.abs_diff(to)), "{hint}");
            }
            assert!(hint.to_string().starts_with(&format!("link {from:?} to {to:?}: ")));
        }
    }

    /// Takes hints until there is none, and gives them.
    pub fn play(&mut self, solutions: &[Vec<Square>]) -> Vec<Hint> {
        let mut hints = Vec::new();
        while let Some(hint) = self.case.search().hint().unwrap() {
            self.check(&hint, solutions);
            assert!(hint.steps().iter().all(|step| step.rule != Rule::Earlier), "{hint}");
            self.act(hint.action);
            assert_eq!(self.case.search().conflicts().unwrap(), []);
            hints.push(hint);
        }
        hints
    }

    /// The checked hint for a square.
    pub fn hint_at(&self, square: Square, solutions: &[Vec<Square>]) -> Option<Hint> {
        let hint = self.case.search().hint_at(square).unwrap()?;
        self.check(&hint, solutions);
        assert!(
            matches!(hint.action, Action::Place { square: at, .. } | Action::Link { from: at, .. } if at == square)
        );
        Some(hint)
    }

    /// Takes the hint for a square, but first those for all that it trusts, as a player who trusts
    /// nothing would. It says whether there was one.
    pub fn play_at(&mut self, square: Square, solutions: &[Vec<Square>]) -> bool {
        let mut asked = vec![square];
        while let Some(&square) = asked.last() {
            let Some(hint) = self.hint_at(square, solutions) else {
                assert_eq!(asked.len(), 1, "no hint explains {asked:?}\n{}", self.case.board());
                return false;
            };
            let first = &hint.steps()[0];
            match first.claims[0] {
                _ if first.rule != Rule::Earlier => {
                    self.act(hint.action);
                    asked.truncate(usize::from(asked.len() > 1));
                    let [first] = asked[..] else { continue };
                    asked.retain(|_| !touches(hint.action, first));
                }
                claim @ (Claim::Holds { square, .. } | Claim::Linked { from: square, .. }) => {
                    assert!(!asked.contains(&square) && !is_the_action(claim, hint.action));
                    asked.push(square);
                }
                claim => panic!("{claim:?}"),
            }
        }
        true
    }

    /// Whether every square has a number, or is on one line of links.
    pub fn is_finished(&self, solution: &[Square]) -> bool {
        let Case { cells, links, .. } = &self.case;
        let is_linked =
            |two: &[Square]| links.contains(&(two[0], two[1])) || links.contains(&(two[1], two[0]));
        solution.iter().all(|&(row, col)| cells[row][col] != Cell::Blank)
            || solution.windows(2).all(is_linked)
    }
}

fn touches(action: Action, square: Square) -> bool {
    matches!(action, Action::Link { from, to, .. } if from == square || to == square)
}
