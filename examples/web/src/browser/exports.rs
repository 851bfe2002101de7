//! What JavaScript can call. Each answer is a plain object, which `types.ts` declares.

use super::inputs::{JsListener, JsPair, JsPuzzle, JsQuestion, JsSquare};
use crate::game::Game;
use crate::puzzle::{Puzzle, parse_grade};
use crate::trace::Trace;
use crate::{advice, tally, tour};
use alloc::string::String;
use alloc::vec::Vec;
use gridtour::Strategy;
use serde::Serialize;
use wasm_bindgen::prelude::*;

type Answer = Result<JsValue, JsError>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(json: &str) -> JsValue;
}

fn answer(value: &impl Serialize) -> Answer {
    Ok(parse(&serde_json::to_string(value)?))
}

#[wasm_bindgen(unchecked_return_type = "Sketch")]
pub fn sketch(question: &JsQuestion) -> Answer {
    answer(&question.read()?.sketch()?)
}

#[wasm_bindgen(js_name = wallPartners, unchecked_return_type = "Square[]")]
pub fn wall_partners(question: &JsQuestion, from: &JsSquare) -> Answer {
    answer(&question.read()?.wall_partners(from.read())?)
}

#[wasm_bindgen(unchecked_return_type = "Verdict")]
pub fn find(listener: JsListener, question: &JsQuestion, seed: u32, shown: Vec<JsPair>) -> Answer {
    let shown: Vec<_> = shown.into_iter().map(|pair| pair.read()).collect();
    answer(&tour::find(&question.read()?, seed, &shown, listener.into_report())?)
}

#[wasm_bindgen(unchecked_return_type = "Verdict")]
pub fn route(listener: JsListener, question: &JsQuestion, walk: bool) -> Answer {
    answer(&tour::route(&question.read()?, walk, listener.into_report())?)
}

#[wasm_bindgen(unchecked_return_type = "Tally")]
pub fn count(listener: JsListener, question: &JsQuestion) -> Answer {
    answer(&tally::count(&question.read()?, listener.into_report())?)
}

#[wasm_bindgen(unchecked_return_type = "Verdict")]
pub fn check(text: &str, piece: &str, shape: &str, blanks: &str, holes: &str) -> Answer {
    answer(&crate::check::check(text, &piece.parse()?, shape.parse()?, blanks, holes)?)
}

/// Plain backtracking and Warnsdorff's rule, put to the same question.
#[wasm_bindgen]
pub struct Race([Trace; 2]);

#[wasm_bindgen]
impl Race {
    #[wasm_bindgen(constructor)]
    pub fn new(question: &JsQuestion) -> Result<Self, JsError> {
        let question = question.read()?;
        let plain = Trace::new(&question, Strategy::Plain)?;
        Ok(Self([plain, Trace::new(&question, Strategy::Warnsdorff)?]))
    }

    #[wasm_bindgen(unchecked_return_type = "Frames")]
    pub fn advance(&mut self, count: usize) -> Answer {
        let [plain, warnsdorff] = &mut self.0;
        answer(&[plain.advance(count)?, warnsdorff.advance(count)?])
    }
}

#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn make(
    listener: JsListener,
    kind: &str,
    side: usize,
    grade: &str,
    seed: u32,
    pattern: &str,
) -> Answer {
    answer(&Puzzle::make(
        kind.parse()?,
        side,
        parse_grade(grade)?,
        seed,
        pattern.parse()?,
        listener.into_report(),
    )?)
}

#[wasm_bindgen(unchecked_return_type = "Grade")]
pub fn grade(listener: JsListener, puzzle: &JsPuzzle) -> Answer {
    answer(&puzzle.read()?.grade(listener.into_report())?)
}

/// Whether the game takes each move, which may be any text at all. Their order does not matter.
#[wasm_bindgen(js_name = canPlay, unchecked_return_type = "boolean[]")]
pub fn can_play(puzzle: &JsPuzzle, moves: Vec<String>) -> Answer {
    let mut game = Game::new(puzzle.read()?);
    let taken = |text: String| text.parse().and_then(|played| game.play(played)).is_ok();
    answer(&moves.into_iter().map(taken).collect::<Vec<_>>())
}

#[wasm_bindgen(unchecked_return_type = "Position")]
pub fn position(puzzle: &JsPuzzle, moves: Vec<String>) -> Answer {
    answer(&replay(puzzle, moves)?.position()?)
}

#[wasm_bindgen(unchecked_return_type = "Advice | null")]
pub fn advise(
    listener: JsListener,
    puzzle: &JsPuzzle,
    moves: Vec<String>,
    at: Option<JsSquare>,
) -> Answer {
    let at = at.map(|square| square.read());
    answer(&advice::advise(&replay(puzzle, moves)?, at, listener.into_report())?)
}

#[wasm_bindgen(unchecked_return_type = "Advice[]")]
pub fn review(listener: JsListener, puzzle: &JsPuzzle, moves: Vec<String>) -> Answer {
    answer(&advice::review(&replay(puzzle, moves)?, listener.into_report())?)
}

fn replay(puzzle: &JsPuzzle, moves: Vec<String>) -> Result<Game, JsError> {
    let mut game = Game::new(puzzle.read()?);
    for text in moves {
        game.play(text.parse()?)?;
    }
    Ok(game)
}
