//! `Recipe`.

use crate::arguments::{Each, Most, Pair, Whole, Word};
use crate::stored::{self, stored_methods};
use gridtour::{Grade, Symmetry};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// The kind of puzzle that `Search.generate` makes.
#[pyclass(module = "gridtour", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Recipe(pub gridtour::Recipe);

#[pymethods]
impl Recipe {
    #[new]
    #[pyo3(signature = (
        clues="numbers", *, grade=None, symmetry=None, hide_ends=false, walls=None,
        most_clues=None, rating=None,
    ))]
    fn new(
        clues: &str,
        grade: Option<Word<Grade>>,
        symmetry: Option<Each<Word<Symmetry>>>,
        hide_ends: bool,
        walls: Option<Most>,
        most_clues: Option<Most>,
        rating: Option<Pair<Whole<u32>>>,
    ) -> PyResult<Self> {
        let mut recipe = match clues {
            "numbers" => gridtour::Recipe::numbers(),
            "waypoints" => gridtour::Recipe::waypoints(),
            "holes" => gridtour::Recipe::holes(),
            _ => {
                let known = "numbers, waypoints, holes";
                let message = format!("unknown clues {clues:?}, expected one of {known}");
                return Err(PyValueError::new_err(message));
            }
        };
        if let Some(Word(grade)) = grade {
            recipe = recipe.grade(grade);
        }
        for Word(symmetry) in symmetry.unwrap_or(Each::NONE).0 {
            recipe = recipe.symmetry(symmetry);
        }
        if let Some(Most(walls)) = walls {
            recipe = recipe.walls(walls);
        }
        if let Some(Most(clues)) = most_clues {
            recipe = recipe.most_clues(clues);
        }
        if let Some(Pair(Whole(lowest), Whole(highest))) = rating {
            recipe = recipe.rating(lowest..=highest);
        }
        Ok(Self(if hide_ends { recipe.hide_ends() } else { recipe }))
    }

    /// The crate's recipe shows its parts only as JSON.
    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("Recipe.from_json('{}')", stored::write(&self.0)?.into_pyobject(py)?))
    }
}

stored_methods!(Recipe, gridtour::Recipe);
