//! A board and its rules. The two kinds of board share one record.

use super::list::List;
use super::rows::{ReadRows, RowsOf};
use super::version::Version;
use super::whole::Whole;
use crate::board::{Board, DynBoard, Rows, Rules, Topology};
use crate::error::InputError;
use crate::square::Square;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board", deny_unknown_fields, expecting = "a board")]
pub(super) struct Record<R> {
    pub version: Version,
    pub rows: R,
    #[serde(default)]
    pub topology: Topology,
    #[serde(default)]
    pub walls: List<Whole<(Square, Square)>>,
    #[serde(default)]
    pub links: List<Whole<(Square, Square)>>,
    #[serde(default)]
    pub waypoints: List<Whole<Square>>,
}

impl<'a, G: Rows> Record<RowsOf<'a, G>> {
    pub fn of<E: ser::Error>(grid: &'a G) -> Result<Self, E> {
        let Rules { topology, walls, links, waypoints } = &**G::rules(grid);
        Ok(Self {
            version: Version::LATEST,
            rows: RowsOf(grid),
            topology: *topology,
            walls: List::of(walls.iter().map(Whole))?,
            links: List::of(links.iter().map(Whole))?,
            waypoints: List::of(waypoints.iter().copied().map(Whole))?,
        })
    }
}

impl Record<ReadRows> {
    pub fn into_board<E: de::Error>(self) -> Result<DynBoard, E> {
        let within =
            |field| move |error: InputError| E::custom(format_args!("in `{field}`: {error}"));
        let mut board = DynBoard::from_grid(&self.rows.0).map_err(within("rows"))?;
        board.set_topology(self.topology);
        for Whole((one, other)) in self.walls.0 {
            board.add_wall(one, other).map_err(within("walls"))?;
        }
        for Whole((one, other)) in self.links.0 {
            board.add_link(one, other).map_err(within("links"))?;
        }
        let waypoints = self.waypoints.0.into_iter().map(|Whole(square)| square);
        board.set_waypoints(waypoints).map_err(within("waypoints"))?;
        Ok(board)
    }
}

impl Serialize for DynBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::of::<S::Error>(self)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for DynBoard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Record::deserialize(deserializer)?.into_board()
    }
}

impl<const W: usize, const H: usize> Serialize for Board<W, H> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::of::<S::Error>(self)?.serialize(serializer)
    }
}

/// Refuses a board of another size, or with rules.
impl<'de, const W: usize, const H: usize> Deserialize<'de> for Board<W, H> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_grid(&DynBoard::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
