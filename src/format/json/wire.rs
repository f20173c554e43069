//! The wire form of boards and answers: what each is to `serde`, and so to the program's JSON, to
//! Python and to the page.
//!
//! The names and the order of the fields are a promise to scripts. They stand here, apart from the
//! types, so that no change to a type can break it by accident.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::answer::{Longest, Solution};
use crate::board::{
    AnyBoard, Board, BoardRef, Cell, Clue, Loop, Map, Mark, Marks, Post, Tiling, Wall, on_either,
};
use crate::budget::Stop;
use crate::compose::{Conflicts, Repair, Revision, Unneeded};
use crate::count::{Census, Count};
use crate::deduce::{
    Explanation, Fault, FaultKind, Glance, Grade, Grading, Hint, Justification, Label, Link,
    Mistake, Place, Places, Ruling, Shade, Shades, Step, Technique, Verdict,
};
use crate::status::Status;
use crate::why::{Reason, Tally, Why};

/// Gives each type the form of another value.
macro_rules! values {
    ($($type:ty: |$it:pat_param| $value:expr;)+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $it = self;
                $value.serialize(serializer)
            }
        }
    )+};
}

/// Gives each type the form of an object. A field with a condition is left out unless that holds.
macro_rules! objects {
    ($($type:ty: |$it:pat_param| { $($key:literal $(if $has:expr)? => $value:expr),+ $(,)? })+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let ($it, mut object) = (self, serializer.serialize_map(None)?);
                $($(if $has)? { object.serialize_entry($key, &$value)?; })+
                object.end()
            }
        }
    )+};
}

values! {
    Explanation: |it| Explained { solution: it.solution(), score: it.score(), uses: it.techniques(), steps: it.steps() };
    Cell: |it| Post::new(it.row, it.col);
    Post: |it| it.number().map_or(Spot::At(it.row, it.col), Spot::Numbered);
    Wall: |it| it.ends();
    AnyBoard: |it| BoardRef::from(it);
    Loop: |it| it.posts();
    Clue: |it| it.walls();
    // A string, since many readers would round a number.
    Count: |it| it.to_string();
    FaultKind: |it| it.name();
    Grade: |it| it.name();
    Status: |it| it.name();
    Technique: |it| it.name();
    Tiling: |it| it.name();
}

// The parts of answers.
objects! {
    Board: |it| {
        "rows" => it.rows(),
        "cols" => it.cols(),
        "clues" => List(|| (0..it.rows()).map(|row| digits(it.row(row)))),
    }
    Map: |it| {
        "posts" => List(|| it.posts().iter().map(|point| point.map(Coordinate))),
        "cells" => it.cells(),
        "clues" => it.clues(),
    }
    Marks: |it| { "walls" => marked(it, Mark::Wall), "crosses" => marked(it, Mark::Cross) }
    Shaded<'_>: |&Shaded(all)| {
        "inside" => shaded(all, Shade::Inside),
        "outside" => shaded(all, Shade::Outside),
    }
    Places: |it| { "cells" => it.cells, "posts" => it.posts, "walls" => it.walls }
    Fault: |it| {
        "kind" => it.kind,
        "text" => it.text,
        "cells" => it.places.cells,
        "posts" => it.places.posts,
        "walls" => it.places.walls,
        "labels" if !it.labels.is_empty() => it.labels,
    }
    Reason: |it| {
        "kind" => it.kind.name(),
        "label" => it.label,
        "missed" => it.missed,
        "text" => it.text,
        "cells" => it.places.cells,
        "posts" => it.places.posts,
        "walls" => it.places.walls,
    }
    Tally: |it| {
        "colours" => it.colours.name(),
        "posts" => it.posts,
        "missed" => it.missed,
        "bound" => it.bound,
    }
    Step: |it| {
        "technique" => it.technique,
        "text" => it.text,
        "premises" => it.premises,
        "walls" => it.walls,
        "crosses" => it.crosses,
        "chain" if !it.chain.is_empty() => it.chain,
        "given" if !it.given.is_empty() => it.given,
        "links" if !it.links.is_empty() => it.links,
        "shades" if !it.shades.is_empty() => it.shades,
        "labels" if !it.labels.is_empty() => it.labels,
    }
    Link: |it| {
        "text" => it.text,
        "at" => it.at,
        "walls" => it.walls,
        "crosses" => it.crosses,
        "links" if !it.links.is_empty() => it.links,
    }
    Ruling: |it| {
        "wall" => it.wall,
        "mark" => if it.mark == Mark::Wall { "wall" } else { "cross" },
        "support" => it.support.name(),
        "grade" => it.support.grade(),
    }
    Shades: |it| {
        "inside" => it.inside,
        "outside" => it.outside,
        "this_side" => it.this_side,
        "that_side" => it.that_side,
    }
}

// The answers.
objects! {
    Longest: |it| {
        "status" => it.status(),
        "length" => it.length(),
        "bound" => it.bound(),
        "loop" => it.best(),
    }
    Why: |it| {
        "status" => it.status(),
        "reasons" => it.reasons,
        "tally" => it.tally,
        "text" => it.text,
    }
    Solution: |it| {
        "status" => it.status(),
        "loop" => it.first(),
        "other" => if let Solution::Multiple(_, other) = it { Some(other) } else { None },
    }
    Counted<'_>: |&Counted(census)| {
        "status" => census.map_or(Status::Limit, |_| Status::Exact),
        "count" => census.map(Census::total),
        "by_length" => census.and_then(Census::by_length).map(Keyed),
        "by_wall" => census.and_then(Census::by_wall).map(|walls| {
            List(|| walls.iter().map(|(wall, count)| WallCount { wall: *wall, count }))
        }),
    }
    Sampled<'_>: |&Sampled(drawn)| {
        "status" => match drawn {
            Some(Ok(_)) => Status::Sampled,
            Some(Err(_)) => Status::Limit,
            None => Status::NoLoop,
        },
        "loop" => drawn.as_ref().and_then(|drawn| drawn.as_ref().ok()),
    }
    Glance: |it| { "loop" => it.solution, "faults" => it.faults, "finished" => it.finished }
    Verdict: |it| { "status" => it.status(), "faults" => it.faults() }
    Justification: |it| { "status" => it.status(), "grade" => it.grade(), "rulings" => it.rulings() }
    Mistake: |it| {
        "status" => it.status(),
        "back" => if let Mistake::Wrong { back, .. } = it { *back } else { None },
        "places" => it.places(),
        "faults" => it.faults(),
    }
    Hint: |it| {
        "status" => it.status(),
        "step" => it.steps().first(),
        "steps" if !matches!(it, Hint::Step(_)) => it.steps(),
        "faults" => it.faults(),
    }
    Explained<'_>: |it| {
        "status" => Status::of_explained(it.solution),
        "grade" => matches!(it.solution, Solution::Unique(_))
            .then(|| Grade::needed_for(it.uses.iter().map(|&(technique, _)| technique))),
        "score" => it.score,
        "techniques" => List(|| it.uses.iter().map(|&(technique, uses)| Uses { technique, uses })),
        "steps" => it.steps,
    }
    Generated<'_>: |it| {
        "status" => Status::Generated,
        "grade" => it.grade,
        "score" => it.score,
        "seed" => it.seed,
        "loop" => it.solution,
    }
    Conflicts: |it| { "status" => it.status(), "conflicts" => it.sets }
    Repair: |it| {
        "status" => it.status(),
        "conflict" => it.conflict(),
        "changes" => match it {
            Repair::OfMap(revision) => Vec::from_iter(changes(revision)),
            _ => {
                let changes = it.mend().into_iter().flat_map(|mend| &mend.changes);
                changes.map(|&(cell, clue)| Change { cell, clue: Some(clue.walls()) }).collect()
            }
        },
    }
    Revision: |it| {
        "status" => it.status(),
        "conflict" => it.conflict(),
        "changes" => List(|| changes(it)),
        "verdict" => it.verdict.map(Grading::status),
        "draft_grade" => it.verdict.and_then(Grading::grade),
        "conflicts" => it.conflicts,
        "grade" => it.best.as_ref().map(|best| best.grade),
        "unneeded" if it.unneeded.is_some() => it.unneeded,
        "reason" if it.shortfall.is_some() => it.shortfall.as_ref().map(ToString::to_string),
    }
    Unneeded: |it| { "each" => it.each, "together" => it.together }
}

impl Serialize for BoardRef<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        on_either!(*self, |board| board.serialize(serializer))
    }
}

/// A whole one is written without a point.
struct Coordinate(f64);

impl Serialize for Coordinate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 as i64 {
            whole if whole as f64 == self.0 => serializer.serialize_i64(whole),
            _ => serializer.serialize_f64(self.0),
        }
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(Some(2))?;
        object.serialize_entry("text", &self.text)?;
        match self.place {
            Place::Cell(cell) => object.serialize_entry("cell", &cell)?,
            Place::Post(post) => object.serialize_entry("post", &post)?,
        }
        object.end()
    }
}

/// A player's shades.
#[derive(Clone, Copy, Debug)]
pub struct Shaded<'a>(pub &'a [(Cell, Shade)]);

/// A census, unless a limit came first.
#[derive(Clone, Copy, Debug)]
pub struct Counted<'a>(pub Option<&'a Census>);

/// What a sample's `next` gave.
#[derive(Clone, Copy, Debug)]
pub struct Sampled<'a>(pub &'a Option<Result<Loop, Stop>>);

/// A puzzle, but for its board.
#[derive(Clone, Copy, Debug)]
pub struct Generated<'a> {
    pub grade: Grade,
    pub score: u32,
    pub seed: u64,
    pub solution: &'a Loop,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Spot {
    At(usize, usize),
    Numbered(usize),
}

#[derive(Serialize)]
struct WallCount<'a> {
    wall: Wall,
    count: &'a Count,
}

#[derive(Serialize)]
struct Uses {
    technique: Technique,
    uses: usize,
}

#[derive(Serialize)]
struct Change {
    cell: Cell,
    clue: Option<u8>,
}

fn changes(revision: &Revision) -> impl Iterator<Item = Change> {
    revision.best.iter().flat_map(|best| &best.changes).map(|&(cell, clue)| Change { cell, clue })
}

/// The items of an iterator, which are never all in memory.
struct List<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Keys and values, in the order given.
struct Keyed<'a, K, V>(&'a [(K, V)]);

impl<K: Serialize, V: Serialize> Serialize for Keyed<'_, K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

fn marked(marks: &Marks, wanted: Mark) -> impl Serialize {
    List(move || marks.iter().filter_map(move |(wall, mark)| (mark == wanted).then_some(wall)))
}

fn shaded(shades: &[(Cell, Shade)], wanted: Shade) -> impl Serialize {
    List(move || shades.iter().filter(move |(_, shade)| *shade == wanted).map(|(cell, _)| cell))
}

fn digits(row: &[Option<Clue>]) -> String {
    row.iter().map(|clue| clue.map_or('-', |clue| char::from(b'0' + clue.walls()))).collect()
}

/// An explanation, whose steps may have been written apart.
#[derive(Debug)]
pub(super) struct Explained<'a> {
    pub solution: &'a Solution,
    pub score: Option<u32>,
    pub uses: Vec<(Technique, usize)>,
    pub steps: &'a [Step],
}
