//! A player who does just what the hints say.

use gridtour::{Action, Cell, DynBoard, Hint, Search, Square};

/// Takes hints until there is none, and gives them. Each must be new, point at a few squares, and
/// agree with every one of `solutions`.
pub fn play(
    board: &mut DynBoard,
    ask: impl Fn(&DynBoard) -> Search,
    solutions: &[Vec<Square>],
) -> Vec<Hint> {
    let mut hints = Vec::new();
    while let Some(hint) = ask(board).hint().unwrap() {
        assert!((1..=8).contains(&hint.because.len()), "{hint}");
        assert!(hint.because.iter().all(|&at| board.get(at).is_some_and(|at| at != Cell::Hole)));
        let before = board.clone();
        if let Action::Place { square, number, .. } = hint.action {
            assert!(solutions.iter().all(|tour| tour[number as usize - 1] == square), "{hint}");
            assert!(hint.to_string().starts_with(&format!("{number} goes on {square:?}")));
            assert_eq!(board.get(square), Some(Cell::Blank));
            board.set(square, Cell::Number(number)).unwrap();
        }
        if let Action::Link { from, to, .. } = hint.action {
            for tour in solutions {
                let [from, to] =
                    [from, to].map(|end| tour.iter().position(|&at| at == end).unwrap());
                assert!([1, tour.len() - 1].contains(&from.abs_diff(to)), "{hint}");
            }
            assert!(hint.to_string().starts_with(&format!("link {from:?} to {to:?}: ")));
            board.add_link(from, to).unwrap();
        }
        assert_ne!(*board, before, "{hint}");
        assert_eq!(ask(board).conflicts().unwrap(), []);
        hints.push(hint);
    }
    hints
}

/// Whether every square has a number, or is on one line of links.
pub fn is_finished(board: &DynBoard, solution: &[Square]) -> bool {
    let links: Vec<_> = board.links().collect();
    solution.iter().all(|&square| board.get(square) != Some(Cell::Blank))
        || solution
            .windows(2)
            .all(|pair| links.contains(&(pair[0].min(pair[1]), pair[0].max(pair[1]))))
}
