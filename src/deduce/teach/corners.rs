//! The words for arguments that run through pairs of sides: where they start, which clues hand them
//! on, and what they leave for the last clue or post.

use std::collections::{BTreeMap, BTreeSet};

use super::argument::{Argument, Inference, mark_at};
use super::names::{CORNERS, NEIGHBOURS, capitalised, listed, name, sides_are, trouble};
use crate::board::Mark;
use crate::deduce::ladder::features::{Features, Pair, corner_has};
use crate::deduce::ladder::{Cause, Fact, Slate};
use crate::deduce::technique::Technique;
use crate::grid::Node;

/// More clauses than this make no plain sentence, and the picture must speak.
const MOST_CLAUSES: usize = 3;

pub fn tell(slate: &Slate, argument: &Argument, node: Node) -> (Technique, String) {
    let Argument { main, lemmas } = argument;
    let technique = if lemmas.values().any(|lemma| lemma.cause == Cause::Colours) {
        Technique::ClueColouring
    } else if lemmas.values().any(|lemma| runs_through_a_two(slate, lemma)) {
        Technique::DiagonalChain
    } else {
        Technique::CornerPair
    };
    let mut story = CornerChain::default();
    main.bans.iter().for_each(|&time| story.trace(slate, argument, time));
    let (this, so) = (name(slate, node), sides_are(slate, node, &main.conclusions));
    let arrivals: Vec<_> = by_pair(slate, &main.bans).collect();
    let is_relayed = !story.carriers.is_empty();
    story.carriers.retain(|&carrier| arrivals.iter().all(|&(cell, ..)| cell != carrier));
    let start = story.told(slate, is_relayed);
    let called = |cell: Node| {
        let (name, is_alone) = (name(slate, cell), arrivals.iter().all(|it| it.0 == cell));
        if is_alone && is_last_named(&start, &name) { "it".to_owned() } else { name }
    };
    let end = if so.is_empty() {
        format!("Then {}", trouble(slate, main.cause))
    } else if !node.is_post() {
        let has = arrivals.iter().map(|&(_, pair, bans)| amount(pair, bans));
        format!("That gives {} {}, so {so}", called(node), listed(&Vec::from_iter(has)))
    } else if is_relayed {
        let has =
            arrivals.iter().map(|&(cell, pair, bans)| called(cell) + " " + &amount(pair, bans));
        format!("That gives {}, so at {this} {so}", listed(&Vec::from_iter(has)))
    } else {
        format!("A post has two walls or none, so at {this} {so}")
    };
    (technique, format!("{}. {end}.", capitalised(start.clone())))
}

/// What the clues on a path of colours add to it.
pub fn links(slate: &Slate, argument: &Argument) -> String {
    let link = |(cell, pair, bans): (Node, Pair, Features)| {
        let differ = pair.is_odd(bans) == Some(true);
        format!("{} has {}", name(slate, cell), neighbours(pair, differ))
    };
    let links: Vec<String> = by_pair(slate, &argument.main.bans).map(link).collect();
    match links.len() {
        ..MOST_CLAUSES => listed(&links),
        _ => "the marked clues tell which of their neighbours are on the same side of the loop"
            .into(),
    }
}

#[derive(Default)]
struct CornerChain {
    seen: BTreeSet<usize>,
    /// Where it starts: the bans that come from marks or colours alone, by their causes' nodes.
    sources: BTreeMap<Option<Node>, Vec<usize>>,
    /// The clues that hand it on, in order.
    carriers: Vec<Node>,
    /// The posts that it starts at.
    posts: BTreeMap<Node, PostFact>,
    /// The bans that those posts give.
    from_posts: Vec<usize>,
}

/// What the marks at a post say. A later one includes an earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PostFact {
    BothOrNeither,
    LineComesIn,
    LineMustTurn,
}

impl CornerChain {
    fn trace(&mut self, slate: &Slate, argument: &Argument, time: usize) {
        if !self.seen.insert(time) {
            return;
        }
        let lemma = &argument.lemmas[&time];
        let Cause::Pairs(node) = lemma.cause else {
            return self.sources.entry(None).or_default().push(time);
        };
        lemma.bans.iter().for_each(|&time| self.trace(slate, argument, time));
        if !lemma.bans.is_empty() {
            if !node.is_post() && !self.carriers.contains(&node) {
                self.carriers.push(node);
            }
        } else if node.is_post() {
            let has = |mark| lemma.marks.iter().any(|&time| mark_at(slate, time).1 == mark);
            let bans_none = matches!(lemma.conclusions[0], Fact::Ban(_, feature)
                if corner_has(Pair::of(feature.into()).0, 0) == 1 << feature);
            let opening = match (has(Mark::Wall), bans_none) {
                (false, _) => PostFact::BothOrNeither,
                (true, false) => PostFact::LineComesIn,
                (true, true) => PostFact::LineMustTurn,
            };
            let told = self.posts.entry(node).or_insert(opening);
            *told = opening.max(*told);
            self.from_posts.push(time);
        } else {
            self.sources.entry(Some(node)).or_default().push(time);
        }
    }

    fn told(&self, slate: &Slate, is_relayed: bool) -> String {
        let at_post = |(&post, opening): (&Node, &PostFact)| match opening {
            PostFact::BothOrNeither => format!(
                "the line uses both or neither of the two ways left at {}",
                name(slate, post)
            ),
            PostFact::LineComesIn => format!("a line runs into {}", name(slate, post)),
            PostFact::LineMustTurn => {
                format!("the line at {} has only two ways on", name(slate, post))
            }
        };
        let mut clauses: Vec<String> = self.posts.iter().map(at_post).collect();
        for (source, times) in &self.sources {
            clauses.extend(by_pair(slate, times).map(|(cell, pair, bans)| match source {
                Some(_) => format!("{} has {}", name(slate, cell), amount(pair, bans)),
                None => {
                    let differ = pair.with_parity(false) & bans != 0;
                    let (name, has) = (name(slate, cell), neighbours(pair, differ));
                    format!("following the marked cells shows that {name} has {has}")
                }
            }));
        }
        if clauses.len() > MOST_CLAUSES {
            return "follow what the marked clues allow at their corners".to_owned();
        }
        if let ([only], true) = (&mut clauses[..], is_relayed) {
            for (cell, pair, bans) in by_pair(slate, &self.from_posts).take(1) {
                *only += &format!(", which leaves {} {}", name(slate, cell), amount(pair, bans));
            }
        }
        let (carriers, start) = (&self.carriers, clauses.join(", and "));
        let via = match carriers[..] {
            [] => String::new(),
            [only] if is_last_named(&start, &name(slate, only)) => "; it hands that on".to_owned(),
            [only] => format!("; {} hands that on", name(slate, only)),
            [first, second] => {
                format!("; {} and {} hand that on", name(slate, first), name(slate, second))
            }
            [first, ..] => {
                format!(
                    "; {} clues hand that on, starting with {}",
                    carriers.len(),
                    name(slate, first)
                )
            }
        };
        start + &via
    }
}

/// Whether a text names this clue and none after it, so that "it" will be understood.
fn is_last_named(text: &str, name: &str) -> bool {
    let is_whole = |rest: &str| !rest.starts_with(|c: char| c.is_ascii_digit());
    text.rsplit_once(name).is_some_and(|(_, rest)| is_whole(rest) && !rest.contains(" at row "))
}

/// Whether a 2 turns a ban on one corner into a ban on the opposite one.
fn runs_through_a_two(slate: &Slate, lemma: &Inference) -> bool {
    let (Cause::Pairs(node), Fact::Ban(_, feature)) = (lemma.cause, lemma.conclusions[0]) else {
        return false;
    };
    let to = Pair::of(feature.into());
    slate.state(node).clue() == Some(2)
        && by_pair(slate, &lemma.bans).any(|(_, from, _)| to.is_corner() && from.0 == to.0 ^ 2)
}

/// The bans at some times, gathered by cell and pair.
fn by_pair(slate: &Slate, times: &[usize]) -> impl Iterator<Item = (Node, Pair, Features)> + use<> {
    let mut gathered: BTreeMap<(Node, Pair), Features> = BTreeMap::new();
    for &time in times {
        if let Fact::Ban(cell, feature) = slate.trail()[time].0 {
            *gathered.entry((Node::cell(cell), Pair::of(feature.into()))).or_default() |=
                1 << feature;
        }
    }
    gathered.into_iter().map(|((cell, pair), bans)| (cell, pair, bans))
}

/// What some bans leave for a pair, as in `at most one wall at its top left corner`.
fn amount(pair: Pair, bans: Features) -> String {
    if !pair.is_corner() {
        let amount =
            if pair.is_odd(bans) == Some(true) { "exactly one wall" } else { "two walls or none" };
        return format!(
            "{amount} on its {} sides",
            ["top and bottom", "left and right"][pair.0 - 4]
        );
    }
    let amount = match [0, 1, 2].map(|walls| bans & corner_has(pair.0, walls) == 0) {
        [false, true, false] => "exactly one wall",
        [true, true, false] => "at most one wall",
        [false, true, true] => "at least one wall",
        [true, false, false] => "no wall",
        [false, false, true] => "two walls",
        _ => "two walls or none",
    };
    format!("{amount} at its {} corner", CORNERS[pair.0])
}

/// `its upper and left neighbours on the same side of the loop`.
fn neighbours(pair: Pair, differ: bool) -> String {
    let [first, second] = pair.sides().map(|side| NEIGHBOURS[side]);
    let kind = if differ { "opposite sides" } else { "the same side" };
    format!("its {first} and {second} neighbours on {kind} of the loop")
}
