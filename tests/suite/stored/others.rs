//! Records as other languages write them, and inside a user's own types.

use crate::common::{blank, board};
use gridtour::{CustomPiece, DynBoard, Hint, Puzzle, Recipe, Rook, Search, Tour, Wazir};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, from_value, json, to_value};
use std::fmt::Debug;

trait Stored: Serialize + DeserializeOwned + PartialEq + Debug + Clone {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug + Clone> Stored for T {}

/// Records that have every kind of field between them.
fn records() -> (DynBoard, Tour, Puzzle, CustomPiece, [Recipe; 2], [Hint; 2]) {
    let ruled = board("1 . # / . . # / walls: 0,0-1,0 / links: 0,1-1,1 / waypoints: 0,0 1,0");
    let search = Search::new(&ruled, Rook).start((0, 0));
    let line = Search::new(&blank(2, 2), Wazir).closed();
    let hints = [&search, &line].map(|search| search.hint().unwrap().unwrap());
    let piece = CustomPiece::leaper(1, 2).or(Rook);
    let recipes = [Recipe::numbers().walls(3), Recipe::holes().walls(usize::MAX).most_clues(4)];
    (ruled, search.find().unwrap(), search.to_puzzle().unwrap(), piece, recipes, hints)
}

fn with_floats(json: Value) -> Value {
    match json {
        Value::Number(number) => json!(number.as_f64()),
        Value::Array(items) => items.into_iter().map(with_floats).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(name, value)| (name, with_floats(value))).collect()
        }
        other => other,
    }
}

fn opens_with_floats<T: Stored>(value: &T) {
    let text = with_floats(to_value(value).unwrap()).to_string();
    assert!(text.contains(r#""version":1.0"#) || text.contains(r#""version":2.0"#));
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
}

#[test]
fn a_whole_number_may_have_a_point() {
    opens_with_floats(&records());
    for (rows, waypoints) in [
        (json!([[1.5, "."]]), json!([])),
        (json!([[1e10, "."]]), json!([])),
        (json!([[1, "."]]), json!([[0, 0], [0, 0.5]])),
        (json!([[1, "."]]), json!([[0, 1], [0, -1.0]])),
    ] {
        let json = json!({"version": 1, "rows": rows, "waypoints": waypoints});
        assert!(from_value::<DynBoard>(json).unwrap_err().to_string().contains("floating point"));
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Flat<T> {
    name: String,
    #[serde(flatten)]
    record: T,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Tagged<T> {
    Whole(T),
    Field { record: T },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged<T> {
    Name(String),
    Record(T),
}

fn opens_inside_other_types<T: Stored>(record: T) {
    let wrapped = (
        Flat { name: "level".into(), record: record.clone() },
        [Tagged::Whole(record.clone()), Tagged::Field { record: record.clone() }],
        Untagged::Record(record.clone()),
        record,
    );
    opens_with_floats(&wrapped);
    for bytes in [rmp_serde::to_vec(&wrapped), rmp_serde::to_vec_named(&wrapped)] {
        assert_eq!(wrapped, rmp_serde::from_slice(&bytes.unwrap()).unwrap());
    }
}

#[test]
fn a_record_may_be_flattened_or_tagged_in_json_and_in_message_pack() {
    let (board, tour, puzzle, piece, recipes, hints) = records();
    opens_inside_other_types(board);
    opens_inside_other_types(tour);
    opens_inside_other_types(puzzle);
    opens_inside_other_types(piece);
    recipes.into_iter().for_each(opens_inside_other_types);
    hints.into_iter().for_each(opens_inside_other_types);
}
