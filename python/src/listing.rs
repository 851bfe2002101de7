//! The iterator behind every lazy list.

use crate::errors::Result;
use crate::records::{self, Object, record};
use crate::stored::Stored;
use crate::tour::Tour;
use crate::watch::Watch;
use gridtour::{Count, Event, Limit, TourError};
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};
use std::sync::Arc;

pub enum Item {
    Tour(gridtour::Tour),
    Count(Count),
    Event(Event),
    Failure(TourError),
}

impl From<std::result::Result<gridtour::Tour, Limit>> for Item {
    fn from(tour: std::result::Result<gridtour::Tour, Limit>) -> Self {
        tour.map_or_else(|limit| Self::Failure(limit.into()), Self::Tour)
    }
}

impl From<std::result::Result<Count, Limit>> for Item {
    fn from(count: std::result::Result<Count, Limit>) -> Self {
        count.map_or_else(|limit| Self::Failure(limit.into()), Self::Count)
    }
}

impl From<Event> for Item {
    fn from(event: Event) -> Self {
        match event {
            Event::Found(tour) => Self::Tour(tour),
            Event::Impossible(reason) => Self::Failure(reason.into()),
            Event::Limit(limit) => Self::Failure(limit.into()),
            other => Self::Event(other),
        }
    }
}

/// Any of the crate's lazy lists.
pub trait Items: Iterator<Item: Into<Item>> + Send + Sync + 'static {}

impl<I: Iterator<Item: Into<Item>> + Send + Sync + 'static> Items for I {}

/// A lazy list of tours, counts or events.
#[pyclass(module = "gridtour")]
pub struct Listing {
    items: Box<dyn Iterator<Item = Item> + Send + Sync>,
    watch: Arc<Watch>,
    holds_interpreter: bool,
    has_ended: bool,
}

impl Listing {
    pub fn new(items: impl Items, watch: Arc<Watch>) -> Self {
        Self {
            items: Box::new(items.map(Into::into)),
            watch,
            holds_interpreter: false,
            has_ended: false,
        }
    }
}

#[pymethods]
impl Listing {
    fn __iter__(slf: Bound<Self>) -> Bound<Self> {
        slf
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> Result<Option<Object<'py>>> {
        if self.has_ended {
            return Ok(None);
        }
        let mut next = || (self.items.next(), self.watch.end_item());
        let (item, is_quick) = if self.holds_interpreter { next() } else { py.detach(next) };
        self.holds_interpreter = is_quick;
        Ok(Some(match item {
            Some(Item::Tour(tour)) => Tour::wrap(py, tour)?.into_any(),
            Some(Item::Count(count)) => records::count(py, count)?,
            Some(Item::Event(Event::Visit { square, number, .. })) => {
                record(py, "Visit", (square, number))?
            }
            Some(Item::Event(Event::Backtrack { square, .. })) => {
                record(py, "Backtrack", (square,))?
            }
            Some(Item::Event(other)) => Err(records::unknown(other))?,
            Some(Item::Failure(error)) => {
                // The failure comes again, so that a list that gave up never seems to be complete.
                let again = error.clone();
                self.items = Box::new(std::iter::repeat_with(move || Item::Failure(again.clone())));
                return self.watch.finish(py, Err(error));
            }
            None => {
                self.has_ended = true;
                return self.watch.finish(py, Ok(None));
            }
        }))
    }

    fn __traverse__(&self, visit: PyVisit) -> std::result::Result<(), PyTraverseError> {
        visit.call(&self.watch.callback)
    }
}
