//! What the page does for the session.

use anyhow::{Error, Result};
use wasm_bindgen::{Clamped, prelude::*};

#[wasm_bindgen(typescript_custom_section)]
const BROWSER: &str = "
export interface Browser {
  paint(x: number, y: number, width: number, rgba: Uint8ClampedArray): void;
  /** Each note is three numbers: its hertz, its seconds, and its strength from 0 to 1. */
  play(notes: Float32Array): void;
  print(line: string): void;
  download(name: string, text: string): void;
  /** These three throw a string that says what went wrong. */
  keys(): string[];
  get(key: string): string | null;
  set(key: string, value: string): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Browser")]
    #[derive(Clone)]
    pub type Browser;

    #[wasm_bindgen(method)]
    pub fn paint(this: &Browser, x: i32, y: i32, width: u32, rgba: Clamped<&[u8]>);
    #[wasm_bindgen(method)]
    pub fn play(this: &Browser, notes: &[f32]);
    #[wasm_bindgen(method)]
    pub fn print(this: &Browser, line: &str);
    #[wasm_bindgen(method)]
    pub fn download(this: &Browser, name: &str, text: &str);

    #[wasm_bindgen(method, catch)]
    fn keys(this: &Browser) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn get(this: &Browser, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn set(this: &Browser, key: &str, value: &str) -> Result<(), JsValue>;
}

/// Some browsers give all local files one storage, so our keys carry our name.
const PREFIX: &str = "tricade/";

/// The browser's local storage, which all of the page's tabs share.
pub struct Storage(pub Browser);

impl Storage {
    /// The rest of each key that begins with `start`.
    pub fn names(&self, start: &str) -> Result<Vec<String>> {
        let keys = self.0.keys().map_err(failure)?;
        let name = |key: &String| Some(key.strip_prefix(PREFIX)?.strip_prefix(start)?.to_owned());
        Ok(keys.iter().filter_map(name).collect())
    }

    pub fn get(&self, key: &str) -> Result<Option<String>> {
        self.0.get(&format!("{PREFIX}{key}")).map_err(failure)
    }

    pub fn set(&self, key: &str, value: &str) -> Result<()> {
        self.0
            .set(&format!("{PREFIX}{key}"), value)
            .map_err(failure)
    }
}

fn failure(thrown: JsValue) -> Error {
    Error::msg(thrown.as_string().unwrap_or_default())
}
