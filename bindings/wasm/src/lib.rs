//! The library as the web page asks it: a question in JSON, and an answer in JSON.
//!
//! `web/src/engine/protocol.ts` gives the shape of each. An error is the library's own message.

mod compose;
mod longest;
mod play;
mod text;
mod wire;

use std::error::Error;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;
use zombie_fences::{Limits, Query, Recipe};

use wire::Sheet;

/// What the engines may hold. A phone's browser ends a page that takes much more.
const MEMORY: usize = 256 << 20;

type Answer = Result<Value, Box<dyn Error>>;

#[derive(Deserialize)]
struct Request {
    /// The time limit.
    millis: Option<u64>,
    #[serde(flatten)]
    question: Question,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
enum Question {
    Read { index: usize },
    Write { sheet: Sheet, format: String },
    Picture { sheet: Sheet, fence: Option<Vec<wire::Spot>> },
    Longest { sheet: Sheet },
    Glance { sheet: Sheet },
    Mistake { sheet: Sheet, undo: Vec<Vec<play::Restore>> },
    Hint { sheet: Sheet },
    Generate { rows: usize, cols: usize, grade: String, seed: u64 },
    Solve { sheet: Sheet },
    Shared { sheet: Sheet },
    Count { sheet: Sheet },
    Heat { sheet: Sheet },
    Grade { sheet: Sheet },
    Repair { sheet: Sheet },
}

/// Answers a request. `bytes` is the file for a `read`, and otherwise empty.
#[wasm_bindgen]
pub fn ask(request: &str, bytes: &[u8]) -> Result<String, String> {
    answer(request, bytes).map(|answer| answer.to_string()).map_err(|error| error.to_string())
}

fn answer(request: &str, bytes: &[u8]) -> Answer {
    let Request { millis, question } = serde_json::from_str(request)?;
    let mut limits = Limits::new().memory(MEMORY);
    if let Some(millis) = millis {
        limits = limits.time(Duration::from_millis(millis));
    }
    let study =
        |sheet: Sheet, ask: fn(Query) -> Value| Ok(ask(sheet.board.query().limits(&limits)));
    match question {
        Question::Read { index } => text::read(bytes, index),
        Question::Write { sheet, format } => text::write(&sheet, &format),
        Question::Picture { sheet, fence } => text::picture(&sheet, fence),
        Question::Longest { sheet } => longest::longest(&sheet, &limits),
        Question::Glance { sheet } => play::glance(&sheet),
        Question::Mistake { sheet, undo } => play::mistake(sheet, &undo, &limits),
        Question::Hint { sheet } => play::hint(&sheet, &limits),
        Question::Generate { rows, cols, grade, seed } => {
            play::generate(Recipe::new(rows, cols), &grade, seed, &limits)
        }
        Question::Solve { sheet } => study(sheet, compose::solve),
        Question::Shared { sheet } => study(sheet, compose::shared),
        Question::Count { sheet } => study(sheet, compose::count),
        Question::Heat { sheet } => study(sheet, compose::heat),
        Question::Grade { sheet } => study(sheet, compose::grade),
        Question::Repair { sheet } => study(sheet, compose::repair),
    }
}
