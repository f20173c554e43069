//! The steps and faults of an answer, read back from their wire form so that they can be drawn.
//!
//! Most commands have no use for them. So they stay text, right or wrong, until they are asked for.

use std::fmt;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::board::{BoardRef, Cell, Mark, Post, Wall};
use crate::deduce::{Fault, FaultKind, Label, Link, Place, Places, Shades, Step};
use crate::format::Entry;
use crate::harmless::harmless;
use crate::name;

/// Why the `step`, `steps` or `faults` of a board's JSON cannot be read. It prints as which, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {}", harmless(.cause))]
pub struct StepError {
    place: String,
    cause: String,
}

/// The text of a list of steps, from an object's fields. `steps` has its `step` too.
pub fn text_of(step: Option<&RawValue>, steps: Option<&RawValue>) -> Option<Box<str>> {
    steps.map(|steps| steps.get().into()).or_else(|| Some(format!("[{}]", step?.get()).into()))
}

impl<B> Entry<B> {
    /// The `steps` of its JSON, or its one `step`; none if it has neither. They lie on the board, but
    /// whether they hold is not checked.
    ///
    /// ```
    /// use zombie_fences::format::{Json, Reader};
    /// let board = zombie_fences::Board::parse("3-")?;
    /// let hint = board.query().hint();
    /// let json = Json::new(&board).hint(&hint).to_string();
    /// assert_eq!(Reader::new(json.as_bytes()).next().unwrap()?.steps()?, hint.steps());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps<'a>(&'a self) -> Result<Vec<Step>, StepError>
    where
        &'a B: Into<BoardRef<'a>>,
    {
        read_list::<RawStep>("step", self.steps.as_deref(), (&self.board).into())
    }

    /// The `faults` of its JSON, as a check or a hint wrote them, and likewise not checked.
    pub fn faults<'a>(&'a self) -> Result<Vec<Fault>, StepError>
    where
        &'a B: Into<BoardRef<'a>>,
    {
        read_list::<RawFault>("fault", self.faults.as_deref(), (&self.board).into())
    }
}

fn read_list<T: Raw + DeserializeOwned>(
    noun: &str,
    text: Option<&str>,
    board: BoardRef,
) -> Result<Vec<T::Checked>, StepError> {
    let list: Vec<&RawValue> = parse(text.unwrap_or("[]"))
        .map_err(|cause| StepError { place: format!("`{noun}s`"), cause })?;
    let item = |(number, text): (usize, &RawValue)| {
        let item = parse(text.get()).and_then(|raw: T| raw.on(board));
        item.map_err(|cause| StepError { place: format!("{noun} {number}"), cause })
    };
    (1..).zip(list).map(item).collect()
}

/// The error's line and column would count from the start of the step, so they are left out.
fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned()
    })
}

/// A post or a cell.
#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "expected a place as [row, column], or on a map as its number")]
enum Spot {
    At([usize; 2]),
    Numbered(usize),
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Spot::At(pair) => write!(f, "{pair:?}"),
            Spot::Numbered(number) => number.fmt(f),
        }
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a step, as `hint --json` writes it")]
struct RawStep {
    technique: String,
    text: String,
    #[serde(default)]
    premises: RawPlaces,
    #[serde(default)]
    walls: Vec<[Spot; 2]>,
    #[serde(default)]
    crosses: Vec<[Spot; 2]>,
    #[serde(default)]
    chain: Vec<RawStep>,
    #[serde(default)]
    given: Vec<RawStep>,
    #[serde(default)]
    links: Vec<RawLink>,
    #[serde(default)]
    shades: RawShades,
    #[serde(default)]
    labels: Vec<RawLabel>,
}

#[derive(Deserialize)]
#[serde(expecting = "a fault, as `check --json` writes it")]
struct RawFault {
    kind: String,
    text: String,
    #[serde(flatten)]
    places: RawPlaces,
    #[serde(default)]
    labels: Vec<RawLabel>,
}

#[derive(Deserialize)]
#[serde(expecting = "a label, with its `text` and its `cell` or `post`")]
struct RawLabel {
    text: String,
    cell: Option<Spot>,
    post: Option<Spot>,
}

#[derive(Deserialize, Default)]
#[serde(default, expecting = "a link, with its `text`")]
struct RawLink {
    text: String,
    at: RawPlaces,
    walls: Vec<[Spot; 2]>,
    crosses: Vec<[Spot; 2]>,
    links: Vec<RawLink>,
}

#[derive(Deserialize, Default)]
#[serde(default, expecting = "an object with `cells`, `posts` and `walls`")]
struct RawPlaces {
    cells: Vec<Spot>,
    posts: Vec<Spot>,
    walls: Vec<[Spot; 2]>,
}

#[derive(Deserialize, Default)]
#[serde(default, expecting = "an object with lists of cells, such as `inside`")]
struct RawShades {
    inside: Vec<Spot>,
    outside: Vec<Spot>,
    this_side: Vec<Spot>,
    that_side: Vec<Spot>,
}

/// What is read, but not yet known to lie on the board.
trait Raw {
    type Checked;

    fn on(self, board: BoardRef) -> Result<Self::Checked, String>;
}

impl<T: Raw> Raw for Vec<T> {
    type Checked = Vec<T::Checked>;

    fn on(self, board: BoardRef) -> Result<Self::Checked, String> {
        self.into_iter().map(|item| item.on(board)).collect()
    }
}

impl Raw for RawStep {
    type Checked = Step;

    fn on(self, board: BoardRef) -> Result<Step, String> {
        let technique = self.technique.parse().map_err(|error| format!("{error}"))?;
        let walls = self.walls.on(board)?.into_iter().map(|wall| (wall, Mark::Wall));
        let crosses = self.crosses.on(board)?.into_iter().map(|wall| (wall, Mark::Cross));
        let (chain, mut links) = (self.chain.on(board)?, self.links.on(board)?);
        if links.is_empty() {
            links = chain.iter().map(Step::as_link).collect();
        }
        Ok(Step {
            premises: self.premises.on(board)?,
            chain,
            given: self.given.on(board)?,
            links,
            shades: self.shades.on(board)?,
            labels: self.labels.on(board)?,
            ..Step::new(technique, self.text, walls.chain(crosses))
        })
    }
}

impl Raw for RawFault {
    type Checked = Fault;

    fn on(self, board: BoardRef) -> Result<Fault, String> {
        let kind = name::find("fault", &self.kind, FaultKind::ALL, FaultKind::name);
        let (kind, text) = (kind.map_err(|error| error.to_string())?, self.text);
        Ok(Fault { kind, text, places: self.places.on(board)?, labels: self.labels.on(board)? })
    }
}

impl Raw for RawLabel {
    type Checked = Label;

    fn on(self, board: BoardRef) -> Result<Label, String> {
        let place = match (self.cell, self.post) {
            (Some(at), None) => Place::Cell(cell(at, board)?),
            (None, Some(at)) => Place::Post(post(at, board)?),
            _ => return Err("a label has either a `cell` or a `post`".to_owned()),
        };
        Ok(Label { text: self.text, place })
    }
}

impl Raw for RawLink {
    type Checked = Link;

    fn on(self, board: BoardRef) -> Result<Link, String> {
        Ok(Link {
            text: self.text,
            at: self.at.on(board)?,
            walls: self.walls.on(board)?,
            crosses: self.crosses.on(board)?,
            links: self.links.on(board)?,
        })
    }
}

impl Raw for RawPlaces {
    type Checked = Places;

    fn on(self, board: BoardRef) -> Result<Places, String> {
        let posts = self.posts.into_iter().map(|at| post(at, board)).collect::<Result<_, _>>()?;
        Ok(Places { cells: cells(self.cells, board)?, posts, walls: self.walls.on(board)? })
    }
}

impl Raw for RawShades {
    type Checked = Shades;

    fn on(self, board: BoardRef) -> Result<Shades, String> {
        Ok(Shades {
            inside: cells(self.inside, board)?,
            outside: cells(self.outside, board)?,
            this_side: cells(self.this_side, board)?,
            that_side: cells(self.that_side, board)?,
        })
    }
}

impl Raw for [Spot; 2] {
    type Checked = Wall;

    fn on(self, board: BoardRef) -> Result<Wall, String> {
        let [from, to] = self;
        let wall = Wall::between(post(from, board)?, post(to, board)?);
        let wall = wall.filter(|&wall| board.has_wall(wall));
        wall.ok_or_else(|| format!("no wall joins the posts {from} and {to}"))
    }
}

fn post(at: Spot, board: BoardRef) -> Result<Post, String> {
    let post = match at {
        Spot::At([row, col]) => Post::new(row, col),
        Spot::Numbered(number) => Post::numbered(number),
    };
    board.has_post(post).then_some(post).ok_or_else(|| format!("the post {at} is off the board"))
}

fn cell(at: Spot, board: BoardRef) -> Result<Cell, String> {
    let cell = match at {
        Spot::At([row, col]) => Cell::new(row, col),
        Spot::Numbered(number) => Cell::numbered(number),
    };
    board.has_cell(cell).then_some(cell).ok_or_else(|| format!("the cell {at} is off the board"))
}

fn cells(list: Vec<Spot>, board: BoardRef) -> Result<Vec<Cell>, String> {
    list.into_iter().map(|at| cell(at, board)).collect()
}
