//! The boundary with JavaScript.

mod exports;
mod inputs;
#[cfg(target_family = "wasm")]
mod runtime;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.ts");
