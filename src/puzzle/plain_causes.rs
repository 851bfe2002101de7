//! Refuses a design that plainly cannot be met, before any search.

use super::demands::Demands;
use super::rating::rating;
use super::recipe::{Clues, Recipe};
use super::unmet::Unmet;
use crate::grade::Grade;
use crate::memory;
use crate::problem::Problem;
use crate::run::Halt;
use crate::symmetry::{Symmetries, Transform};

type Checked = Result<(), Halt<Unmet>>;

impl Unmet {
    fn when(self, fails: bool) -> Checked {
        if fails { Err(Halt::Impossible(self)) } else { Ok(()) }
    }

    /// It fails on the square at `index`, if there is one.
    fn on(self, index: Option<usize>, shape: &Problem) -> Checked {
        Self { square: index.map(|index| shape.square(index)), ..self }.when(index.is_some())
    }
}

impl Demands {
    /// `ends` is the start and the end, where they are known.
    pub fn check(&self, shape: &Problem, ends: [Option<usize>; 2]) -> Checked {
        let (graph, recipe) = (&shape.graph, self.recipe);
        let (ends, [same, others]) = (ends.into_iter().flatten(), self.own_clues(shape)?);
        Unmet::new("waypoints", "the board has one square, and they need two")
            .when(recipe.clues == Clues::Waypoints && shape.len() < 2)?;
        if recipe.clues == Clues::Holes {
            self.check_holes(shape)?;
        }
        let transposes = recipe.symmetries.iter().any(Transform::transposes);
        Unmet::new("symmetry", "a quarter turn or a diagonal needs a square board")
            .when(transposes && graph.size().width != graph.size().height)?;

        let shown_ends = ends.clone().filter(|_| self.shows_the_ends());
        let squares = self.clue_squares.iter().flatten().copied();
        let mut shown = memory::collected(squares.chain(same).chain(shown_ends))?;
        let orbit = |index| graph.orbit(recipe.symmetries, index);
        let faces_a_hole = |&index: &usize| orbit(index).any(|image| graph.is_hole(image));
        Unmet::new("symmetry", "the image of a clue is a hole")
            .on(shown.iter().copied().find(faces_a_hole), shape)?;
        if let Some(squares) = &self.clue_squares {
            Unmet::new("clue_squares", "they leave out an end or a clue that must be shown")
                .on(shown.iter().copied().find(|&index| !self.is_a_clue_square(index)), shape)?;
            let mut images = squares.iter().flat_map(|&index| orbit(index));
            Unmet::new("symmetry", "the `clue_squares` leave out the image of one of them")
                .on(images.find(|&image| !self.is_a_clue_square(image)), shape)?;
            Unmet::new("clue_squares", "a puzzle needs a number, or else two waypoints")
                .when(squares.len() <= usize::from(recipe.clues == Clues::Waypoints))?;
            Unmet::new("clue_squares", "they leave no square to fill")
                .when(recipe.clues == Clues::Numbers && squares.len() == shape.len())?;
        }
        shown = memory::collected(shown.iter().flat_map(|&index| orbit(index)))?;
        memory::sort_by_key(&mut shown, |&index| (0, index as u32))?;
        shown.dedup();
        let is_at_odds =
            |&end: &usize| self.shows_end(end) == Some(false) && shown.binary_search(&end).is_ok();
        Unmet::new("hide_ends", "the `clue_squares` or the `symmetry` show an end")
            .on(ends.clone().find(is_at_odds), shape)?;

        let ends_shown = if self.shows_the_ends() { shape.len().min(2) } else { 0 };
        let fewest = (shown.len().max(ends_shown) + others.len()).max(1);
        Unmet::new("most_clues", "more clues than that must be shown, such as the ends")
            .when(fewest > recipe.most_clues)?;
        self.check_rating(shape, fewest)
    }

    fn check_holes(&self, shape: &Problem) -> Checked {
        let recipe = self.recipe;
        let numbers = self.written.iter().filter(|given| given.rank > 0).map(|given| given.index);
        let waypoints = shape.waypoints().in_order().iter().copied();
        Unmet::new("holes", "it shows the start alone, and the grid has another clue")
            .on(numbers.chain(waypoints).chain(shape.links().squares()).next(), shape)?;
        Unmet::new("holes", "it cannot obey `closed`, since a start gives a loop no direction")
            .when(shape.is_closed())?;
        Unmet::new("hide_ends", "`holes` shows the start").when(recipe.hide_ends)?;
        Unmet::new("clue_squares", "`holes` shows the start alone; set it with `start`")
            .when(self.clue_squares.is_some())?;
        Unmet::new("symmetry", "`holes` cuts its holes to fit the line, in no pattern")
            .when(recipe.symmetries != Symmetries::NONE)
    }

    /// Every puzzle has at least the `fewest` numbers and waypoints.
    fn check_rating(&self, shape: &Problem, fewest: usize) -> Checked {
        let Recipe { clues, grade, most_clues, rating: [low, high], .. } = self.recipe;
        let (squares, links) = (shape.len(), shape.links().pairs().count());
        let most = if self.fixes_the_clues() { fewest } else { most_clues.min(fewest + squares) };
        let least_grade = if self.fixes_the_clues() { Grade::Easy } else { grade };
        let least_squares = if clues == Clues::Holes { 1 } else { squares };
        Unmet::new("rating", "its range is empty").when(low > high)?;
        Unmet::new("rating", "no such puzzle on this board rates so high")
            .when(low > rating(squares, fewest + links, squares, grade))?;
        Unmet::new("rating", "no such puzzle on this board rates so low")
            .when(high < rating(least_squares, most + links, 0, least_grade))
    }
}
