//! Reads JavaScript's plain objects, which `types.ts` declares.
//!
//! serde could do this too, but its error messages would bring in a formatter for floats.

use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::question::Question;
use crate::report::Report;
use crate::symmetry::symmetry_named;
use alloc::{boxed::Box, string::String, vec::Vec};
use gridtour::Square;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Square")]
    pub type JsSquare;
    #[wasm_bindgen(method, js_name = at)]
    fn at(this: &JsSquare, index: u8) -> usize;

    #[wasm_bindgen(typescript_type = "Pair")]
    pub type JsPair;
    #[wasm_bindgen(method, js_name = at)]
    fn at(this: &JsPair, index: u8) -> JsSquare;

    #[wasm_bindgen(typescript_type = "Question")]
    pub type JsQuestion;
    #[wasm_bindgen(method, getter)]
    fn piece(this: &JsQuestion) -> String;
    #[wasm_bindgen(method, getter)]
    fn shape(this: &JsQuestion) -> String;
    #[wasm_bindgen(method, getter)]
    fn width(this: &JsQuestion) -> usize;
    #[wasm_bindgen(method, getter)]
    fn height(this: &JsQuestion) -> usize;
    #[wasm_bindgen(method, getter)]
    fn side(this: &JsQuestion) -> usize;
    #[wasm_bindgen(method, getter)]
    fn holes(this: &JsQuestion) -> Vec<JsSquare>;
    #[wasm_bindgen(method, getter)]
    fn walls(this: &JsQuestion) -> Vec<JsPair>;
    #[wasm_bindgen(method, getter)]
    fn start(this: &JsQuestion) -> Option<JsSquare>;
    #[wasm_bindgen(method, getter)]
    fn end(this: &JsQuestion) -> Option<JsSquare>;
    #[wasm_bindgen(method, getter)]
    fn closed(this: &JsQuestion) -> bool;
    #[wasm_bindgen(method, getter)]
    fn symmetry(this: &JsQuestion) -> String;

    #[wasm_bindgen(typescript_type = "Puzzle")]
    pub type JsPuzzle;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &JsPuzzle) -> String;
    #[wasm_bindgen(method, getter)]
    fn clues(this: &JsPuzzle) -> String;

    #[wasm_bindgen(typescript_type = "Listener")]
    pub type JsListener;
    #[wasm_bindgen(method)]
    fn hear(this: &JsListener, steps: u64, swept: usize, total: usize);
}

impl JsSquare {
    pub fn read(&self) -> Square {
        (self.at(0), self.at(1))
    }
}

impl JsPair {
    pub fn read(&self) -> (Square, Square) {
        (self.at(0).read(), self.at(1).read())
    }
}

impl JsQuestion {
    pub fn read(&self) -> Result<Question, Error> {
        Ok(Question {
            piece: self.piece().parse()?,
            shape: self.shape().parse()?,
            width: self.width(),
            height: self.height(),
            side: self.side(),
            holes: self.holes().iter().map(JsSquare::read).collect(),
            walls: self.walls().iter().map(JsPair::read).collect(),
            start: self.start().as_ref().map(JsSquare::read),
            end: self.end().as_ref().map(JsSquare::read),
            closed: self.closed(),
            symmetry: symmetry_named(&self.symmetry())?,
        })
    }
}

impl JsPuzzle {
    pub fn read(&self) -> Result<Puzzle, Error> {
        Puzzle::read(self.kind().parse()?, &self.clues())
    }
}

impl JsListener {
    pub fn into_report(self) -> Report {
        Report(Box::new(move |progress| self.hear(progress.steps, progress.swept, progress.total)))
    }
}
