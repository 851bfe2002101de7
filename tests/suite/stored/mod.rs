//! The serde format.

mod boards;
mod files;
mod others;
mod puzzles;
mod routes;
mod tours;
mod values;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::fmt::Debug;

/// Checks that a value survives JSON and postcard, and gives what each makes of it.
#[track_caller]
fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> [T; 2] {
    let from_json: T = serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap();
    let from_bytes: T = postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap();
    assert_eq!([&from_json, &from_bytes], [value; 2]);
    [from_json, from_bytes]
}

/// Each case is a JSON pointer into `value`, what to put there, and some words of the error.
#[track_caller]
fn edits_are_refused<T: Serialize + DeserializeOwned + Debug>(
    value: &T,
    cases: &[(&str, Value, &str)],
) {
    for (pointer, new, cause) in cases {
        let mut json = serde_json::to_value(value).unwrap();
        *json.pointer_mut(pointer).unwrap() = new.clone();
        let error = serde_json::from_str::<T>(&json.to_string()).expect_err(&json.to_string());
        assert!(error.to_string().contains(cause), "{json}: {error}");
    }
}
