//! A backtracking search that goes only as far as it is told.

use crate::error::Error;
use crate::question::Question;
use crate::scene::Scene;
use alloc::vec::Vec;
use core::iter::Peekable;
use gridtour::{Cell, DynBoard, Event, Events, Square, Strategy, TourError};
use serde::Serialize;

pub struct Trace {
    events: Peekable<Events>,
    board: DynBoard,
    path: Vec<Square>,
    undone: Option<Square>,
    steps: u64,
    backtracks: u64,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Searching,
    Found,
    Impossible,
}

#[derive(Serialize)]
pub struct Frame {
    pub scene: Scene,
    /// Where the piece stands.
    pub head: Option<Square>,
    /// The square that the latest event took back.
    pub undone: Option<Square>,
    pub steps: u64,
    pub backtracks: u64,
    pub state: State,
}

impl Trace {
    pub fn new(question: &Question, strategy: Strategy) -> Result<Self, Error> {
        let board = question.board()?;
        let events = question.search(&board).strategy(strategy).events()?.peekable();
        Ok(Self {
            events,
            board,
            path: Vec::new(),
            undone: None,
            steps: 0,
            backtracks: 0,
            state: State::Searching,
        })
    }

    /// Takes up to `count` more visits and backtracks.
    pub fn advance(&mut self, count: usize) -> Result<Frame, Error> {
        let is_a_move =
            |event: &Event| matches!(event, Event::Visit { .. } | Event::Backtrack { .. });
        for _ in 0..count {
            let Some(event) = self.events.next_if(is_a_move) else { break };
            self.apply(&event)?;
        }
        // The ending shows with the move that brought it, and takes no step of its own.
        if let Some(ending) = self.events.next_if(|event| !is_a_move(event)) {
            self.apply(&ending)?;
        }
        let (scene, head) = (Scene::of(&self.board), self.path.last().copied());
        let Self { undone, steps, backtracks, state, .. } = *self;
        Ok(Frame { scene, head, undone, steps, backtracks, state })
    }

    fn apply(&mut self, event: &Event) -> Result<(), Error> {
        match *event {
            Event::Visit { square, number, .. } => {
                self.board.set(square, Cell::Number(number))?;
                self.path.push(square);
                self.steps += 1;
                self.undone = None;
            }
            Event::Backtrack { square, .. } => {
                self.board.set(square, Cell::Blank)?;
                self.path.pop();
                self.backtracks += 1;
                self.undone = Some(square);
            }
            Event::Found(_) => self.state = State::Found,
            Event::Impossible(_) => self.state = State::Impossible,
            Event::Limit(limit) => return Err(TourError::Limit(limit).into()),
            _ => {}
        }
        Ok(())
    }
}
