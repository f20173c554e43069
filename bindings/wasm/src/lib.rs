//! The library as the web page asks it: a question in JSON about a board in any format, and an answer
//! in its wire form.
//!
//! `web/src/engine/library.ts` is the other end. An error is the library's own message.

mod generate;
mod moves;
mod repair;
mod text;

use std::error::Error;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;
use zombie_fences::format::{self, Format, Reader};
use zombie_fences::{
    AnyBoard, Board, BoardRef, Breakdown, Census, Hint, Limits, Longest, Loop, LoopError, Mistake,
    Post, Query, Tiling,
};

use generate::Order;
use moves::History;
use repair::{Listener, Wishes};
use text::Framed;

/// What the engines may hold. A phone's browser ends a page that takes much more.
const MEMORY: usize = 256 << 20;

type Entry = format::Entry<AnyBoard>;

/// JSON, or why there is none.
type Answer = Result<String, Box<dyn Error>>;

/// A question, with the fields that it takes. An enum with a tag would add much to the download.
#[derive(Deserialize, Default)]
#[serde(default)]
struct Request {
    ask: String,
    /// The time limit.
    millis: Option<u64>,
    most: usize,
    tiling: Option<String>,
    rows: usize,
    cols: usize,
    format: String,
    /// A line under a picture.
    note: Option<String>,
    /// How far a hint goes.
    until: Option<String>,
    history: History,
    order: Order,
    aim: Wishes,
}

/// Answers a request about a text: the user's own for `read`, and otherwise one board in JSON.
/// The listener hears the stages of an answer that has some.
#[wasm_bindgen]
pub fn ask(request: &str, text: &str, listener: &Listener) -> Result<String, String> {
    answer(request, text, listener).map_err(|error| error.to_string())
}

fn answer(request: &str, text: &str, listener: &Listener) -> Answer {
    let request: Request = serde_json::from_str(request)?;
    let limits = Limits::new().memory(MEMORY);
    let limits = request.millis.map(Duration::from_millis).into_iter().fold(limits, Limits::time);
    match &*request.ask {
        "read" => text::read(text, request.most),
        "tile" => reply(Framed::from(blank(&request)?)),
        _ => {
            let entry = Reader::new(text.as_bytes()).format(Format::Json).any_board().next();
            about(&entry.ok_or("the question has no board")??, &request, &limits, listener)
        }
    }
}

fn about(entry: &Entry, request: &Request, limits: &Limits, listener: &Listener) -> Answer {
    let Request { ask, format, note, until, history, .. } = request;
    let (board, shades) = (&entry.board, history.shades()?);
    let query = board.query().marks(&entry.marks)?.shades(&shades)?.limits(limits);
    match &**ask {
        "write" => text::write(entry, format.parse()?),
        "picture" => text::picture(entry, note.as_deref()),
        "longest" => {
            let answer = query.longest();
            reply((&answer, answer.best().map(|best| missed(board, best)).unwrap_or_default()))
        }
        // The entry has the longest loop, unless there is none.
        "why" => reply(query.why(&fence(entry)?.map_or(Longest::NoLoop, Longest::Optimal))?),
        "glance" => reply(query.glance()),
        "mistake" => match query.mistake(&history.undo()?)? {
            Mistake::Limit { stop, .. } => Err(stop.into()),
            mistake => reply(mistake),
        },
        "hint" => match hint(query, until.as_deref())? {
            Hint::Limit { stop, .. } => Err(stop.into()),
            hint => reply(hint),
        },
        "solve" => reply(query.solve()),
        // These are null at a limit.
        "shared" => reply(query.shared_marks().ok().flatten()),
        "count" => reply(query.count().ok()),
        "heat" => reply(query.census(Breakdown::new().by_wall(true)).ok().map(shares)),
        "grade" => {
            let steps = query.explain();
            reply(steps.grade().map(|grade| (grade, steps.techniques(), steps.score())))
        }
        "generate" => generate::generate(board, &request.order, limits),
        "repair" => repair::repair(query, &request.aim, listener),
        _ => Err(format!("no question is called {ask:?}").into()),
    }
}

fn blank(&Request { ref tiling, rows, cols, .. }: &Request) -> Result<AnyBoard, Box<dyn Error>> {
    Ok(match tiling.as_deref().map(str::parse).transpose()?.unwrap_or_default() {
        Tiling::Squares => Board::blank(rows, cols)?.into(),
        tiling => tiling.map(rows, cols)?.into(),
    })
}

/// An entry's loop, verified.
fn fence(entry: &Entry) -> Result<Option<Loop>, LoopError> {
    entry.loop_posts.clone().map(|posts| BoardRef::from(&entry.board).verify(posts)).transpose()
}

fn missed(board: &AnyBoard, fence: &Loop) -> Vec<Post> {
    match board {
        AnyBoard::Squares(board) => fence.missed(board).collect(),
        AnyBoard::Map(map) => map.missed(fence),
    }
}

fn hint(query: Query, until: Option<&str>) -> Result<Hint, String> {
    match until {
        None => Ok(query.hint()),
        Some("wall") => Ok(query.hint_until_wall()),
        Some(other) => Err(format!("a hint can go until \"wall\", not until {other:?}")),
    }
}

/// Each wall that some loops use and others do not, with the share that do.
fn shares(census: Census) -> impl Serialize {
    let (total, walls) = (census.total(), census.by_wall().unwrap_or_default());
    let loose = walls.iter().filter(|(_, count)| !count.is_zero() && count != total);
    Vec::from_iter(loose.map(|(wall, count)| (*wall, count.share_of(total))))
}

fn reply(answer: impl Serialize) -> Answer {
    Ok(serde_json::to_string(&answer)?)
}
