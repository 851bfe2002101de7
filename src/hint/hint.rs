//! The next action in a puzzle, and the argument for it.

use super::action::Action;
use super::claim::Claim;
use super::rule::Rule;
use super::step::Step;
use crate::grade::Grade;
use crate::square::Square;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// The most steps in a hint, and the most squares in its `because`. A player follows no more.
pub(crate) const MOST_STEPS: usize = 12;
const MOST_SQUARES: usize = 8;

/// An action that every solution takes, with the [`steps`](Self::steps) that prove it. `Display`
/// gives the action and then the whole argument, on one line.
///
/// ```
/// use gridtour::{Action, DynBoard, Search, Wazir};
///
/// let numbrix: DynBoard = "1 . 3\n. . .".parse()?;
/// let hint = Search::new(&numbrix, Wazir).hint()?.ok_or("no rule applies")?;
/// assert!(matches!(hint.action, Action::Place { square: (0, 1), number: 2, .. }));
/// assert_eq!(hint.because, [(0, 0), (0, 2)]);
/// assert_eq!(hint.to_string(), "2 goes on (0, 1), the only empty square a move from 1 and 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hint {
    /// What to do.
    pub action: Action,
    /// The lowest grade whose rules give the action.
    pub grade: Grade,
    /// From one to eight of the squares that the last steps rest on, for a game that shows the
    /// whole hint at once.
    pub because: Vec<Square>,
    pub(crate) steps: Vec<Step>,
    pub(crate) sentence: String,
}

impl Hint {
    /// Puts the steps in words. All the earlier actions that they trust come in the first.
    pub(crate) fn new(action: Action, grade: Grade, mut steps: Vec<Step>) -> Self {
        if steps.first().is_some_and(|first| first.rule == Rule::Earlier) {
            let earlier = steps.remove(0).claims;
            steps.splice(..0, spread(&earlier, MOST_STEPS - steps.len()));
        }
        steps.iter_mut().for_each(Step::put_in_words);
        let mut because = Vec::new();
        for (nth, step) in steps.iter().rev().enumerate() {
            // The last step's claim is the action, which a game marks in another way.
            let is_told = nth > 0 || step.squares.is_empty();
            let claimed = step.claims.iter().flat_map(|claim| claim.squares()).filter(|_| is_told);
            for square in step.squares.iter().copied().chain(claimed) {
                if because.len() < MOST_SQUARES && !because.contains(&square) {
                    because.push(square);
                }
            }
        }
        Self { action, grade, because, sentence: sentence(action, &steps), steps }
    }

    /// The whole argument, in 1 to 12 steps. Each follows by one rule from the board and the steps
    /// before it, and the last one claims the action. [`Step`] has an example.
    #[must_use]
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// The action, and then each step. A single step that begins with the action says it all.
fn sentence(action: Action, steps: &[Step]) -> String {
    let opening = match action {
        Action::Place { square, number } => format!("{number} goes on {square:?}"),
        Action::Link { from, to } => format!("link {from:?} to {to:?}"),
    };
    let sentences: Vec<_> = steps.iter().map(|step| step.sentence.as_str()).collect();
    match sentences[..] {
        [only] if only.starts_with(&opening) => only.into(),
        _ => format!("{opening}: {}", sentences.join("; ")),
    }
}

/// Gives each earlier action a step of its own, or as small a share of one as there is `room` for.
fn spread(earlier: &[Claim], room: usize) -> impl Iterator<Item = Step> {
    let shares = earlier.chunks(earlier.len().div_ceil(room.max(1)).max(1));
    shares.map(|claims| Step { claims: claims.into(), ..Step::new(Rule::Earlier) })
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}
