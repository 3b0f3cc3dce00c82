//! What the page does for the session.

use wasm_bindgen::{Clamped, prelude::*};

#[wasm_bindgen(typescript_custom_section)]
const BROWSER: &str = "
export interface Browser {
  paint(x: number, y: number, width: number, rgba: Uint8ClampedArray): void;
  /** Each note is three numbers: its hertz, its seconds, and its strength from 0 to 1. */
  play(notes: Float32Array): void;
  print(line: string): void;
  download(name: string, bytes: Uint8Array): void;
  /** These four throw a string that says what went wrong. */
  keys(): string[];
  get(key: string): string | null;
  set(key: string, value: string): void;
  remove(key: string): void;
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
    pub fn download(this: &Browser, name: &str, bytes: &[u8]);

    #[wasm_bindgen(method, catch)]
    pub fn keys(this: &Browser) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub fn get(this: &Browser, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub fn set(this: &Browser, key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    pub fn remove(this: &Browser, key: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = console)]
    pub fn warn(line: &str);
}
