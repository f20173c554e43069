//! What the inquiry has proved, and how that is put in order for a reader.

use super::reason::{Reason, ReasonKind};
use super::words;
use crate::board::{Cell, Clue, Post, Wall};
use crate::deduce::Places;

/// The most posts of a group that is drawn.
pub const MOST_POSTS: usize = 16;
/// The most clues and marks that are drawn for one reason: enough to cut 20×20 in two.
pub const MOST_BLAMED: usize = 24;

/// Something on the board that can be blamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Premise {
    Clue(Cell, Clue),
    Mark(Wall),
}

/// A [`Reason`] without its words.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    kind: ReasonKind,
    pub blame: Vec<Premise>,
    pub posts: Vec<Post>,
    pub missed: usize,
}

impl Finding {
    /// Every loop that meets the blame misses so many of the posts. With no posts, no loop meets it.
    pub fn new(posts: Vec<Post>, missed: usize, blame: Vec<Premise>) -> Finding {
        let blame = sorted(blame);
        let kind = match posts.len() {
            0 => ReasonKind::Conflict,
            size if missed < size => ReasonKind::Group,
            _ if blame.len() <= MOST_BLAMED => ReasonKind::Forced,
            _ => ReasonKind::Tangled,
        };
        Finding { kind, blame, posts, missed }
    }

    /// No loop that meets the blame has a wall from one of the posts to a post elsewhere.
    pub fn pocket(posts: Vec<Post>, blame: Vec<Premise>) -> Finding {
        Finding { kind: ReasonKind::Pocket, blame: sorted(blame), missed: posts.len(), posts }
    }

    pub fn is_small(&self) -> bool {
        self.posts.len() <= MOST_POSTS && self.blame.len() <= MOST_BLAMED
    }

    /// Takes over what another says, if one sentence will do for both.
    fn absorb(&mut self, other: &mut Finding) -> bool {
        let is_alike = match (self.kind, other.kind) {
            (ReasonKind::Forced, ReasonKind::Forced) => self.blame == other.blame,
            kinds => kinds == (ReasonKind::Tangled, ReasonKind::Tangled),
        };
        if is_alike {
            self.posts.append(&mut other.posts);
            self.missed += other.missed;
            if self.kind == ReasonKind::Tangled {
                self.blame.append(&mut other.blame);
            }
        }
        is_alike
    }

    fn into_reason(self, label: Option<char>) -> Reason {
        let Finding { kind, blame, posts, missed } = self;
        let (mut places, mut clues) = (Places::new().posts(sorted(posts)), Vec::new());
        for premise in sorted(blame) {
            match premise {
                Premise::Clue(cell, clue) => {
                    places.cells.push(cell);
                    clues.push(clue);
                }
                Premise::Mark(wall) => places.walls.push(wall),
            }
        }
        let text = words::claim(kind, missed, &places, &clues);
        Reason { kind, label, missed, places, text }
    }
}

/// By kind, and then in the reading order of their clues.
pub fn reasons(findings: Vec<Finding>) -> Vec<Reason> {
    let (mut findings, mut letters) = (sorted(findings), ('A'..='Z').cycle());
    findings.dedup_by(|later, first| first.absorb(later));
    let reason = |finding: Finding| {
        let label = (finding.kind == ReasonKind::Group).then(|| letters.next()).flatten();
        finding.into_reason(label)
    };
    findings.into_iter().map(reason).collect()
}

/// Without repeats.
pub fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
