//! What the page does for the session.

use crate::samples::Samples;
use wasm_bindgen::{Clamped, prelude::*};

#[wasm_bindgen(typescript_custom_section)]
const BROWSER: &str = "
export interface Browser {
  paint(x: number, y: number, width: number, rgba: Uint8ClampedArray): void;
  play(sound: Samples): void;
  /** In the place of any other. */
  play_music(music?: Samples): void;
  print(line: string): void;
  download(name: string, bytes: Uint8Array): void;
  choose_file(): void;
  /** `level` is what follows `#play=` in the link. */
  copy_link(level: string): void;
  /** `options` are those of a link to the game that `text` tells of. */
  copy_result(text: string, options: string): void;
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
    pub fn play(this: &Browser, sound: Samples);
    #[wasm_bindgen(method)]
    pub fn play_music(this: &Browser, music: Option<Samples>);
    #[wasm_bindgen(method)]
    pub fn print(this: &Browser, line: &str);
    #[wasm_bindgen(method)]
    pub fn download(this: &Browser, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method)]
    pub fn choose_file(this: &Browser);
    #[wasm_bindgen(method)]
    pub fn copy_link(this: &Browser, level: &str);
    #[wasm_bindgen(method)]
    pub fn copy_result(this: &Browser, text: &str, options: &str);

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

    type TextDecoder;
    #[wasm_bindgen(constructor)]
    fn new(encoding: &str) -> TextDecoder;
    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
}

/// A browser has every decoder, but must be told which. A detector would make the page a third larger.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = match bytes {
        [0xFF, 0xFE, ..] => "utf-16le",
        [0xFE, 0xFF, ..] => "utf-16be",
        _ if str::from_utf8(bytes).is_ok() => "utf-8",
        _ => "windows-1252",
    };
    TextDecoder::new(encoding).decode(bytes)
}
