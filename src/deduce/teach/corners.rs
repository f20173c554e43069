//! The words for pairs of sides: what a clue or a post knows of them, and what that leaves another.

use std::collections::BTreeMap;

use super::argument::{Argument, Inference, mark_at};
use super::names::{
    corner_name, listed, name, neighbour_names, number, side_names, sides_are, spelled, trouble,
};
use crate::board::Mark;
use crate::deduce::ladder::features::{Features, Pair};
use crate::deduce::ladder::{Cause, Fact, Nodes, Slate, Terrain};
use crate::deduce::technique::Technique;
use crate::grid::Node;

/// The last use of pairs in an argument, which gives marks or a contradiction.
pub fn tell(slate: &Slate<impl Terrain>, argument: &Argument, node: Node) -> (Technique, String) {
    let Argument { main, lemmas } = argument;
    let technique = if lemmas.values().any(|lemma| lemma.cause == Cause::Colours) {
        Technique::ClueColouring
    } else if lemmas.values().any(|lemma| runs_through_a_two(slate, lemma)) {
        Technique::DiagonalChain
    } else {
        Technique::CornerPair
    };
    let (knows, so) = (knows(slate, node, main), sides_are(slate, node, &main.conclusions));
    let text = match (so.is_empty(), node.is_post()) {
        (true, _) => format!("{knows}. Then {}.", trouble(slate, main.cause)),
        (false, true) => format!("{knows}. A post has two walls or none, so {so}."),
        (false, false) => format!("{knows}, so {so}."),
    };
    (technique, text)
}

/// A use of a rule that tells of one pair of a clue's sides, and the node at which it is made.
pub fn tell_lemma<T: Terrain>(slate: &Slate<T>, lemma: &Inference) -> (Node, String) {
    let (cell, pair, bans) = by_pair(lemma.conclusions.iter().copied()).next().expect("it bans");
    let (this, left) = (name(slate, cell), amount_at(slate, cell, pair, bans));
    let Cause::Pairs(node) = lemma.cause else {
        if lemma.walk.is_empty() && slate.layout.squares().is_none() {
            let sides = side_names(slate, cell, &pair.sides(slate.nodes.sides(cell)));
            return (
                cell,
                format!(
                    "{this} has the same thing beyond its {sides}, so it has {} there.",
                    amount(pair, bans)
                ),
            );
        }
        let has = neighbours(slate, cell, pair, pair.with_parity(false).meets(bans));
        return (cell, format!("so {this} has {has}, which leaves it {left}."));
    };
    let whom = if node == cell { "it" } else { &this };
    (node, format!("{}, which leaves {whom} {left}.", knows(slate, node, lemma)))
}

/// What an inference starts from at a node, as a clause.
fn knows<T: Terrain>(slate: &Slate<T>, node: Node, inference: &Inference) -> String {
    let counts = [Mark::Wall, Mark::Cross].map(|mark| {
        (inference.marks.iter().filter(|&&time| mark_at(slate, time).1 == mark).count(), mark)
    });
    let marks = counts.iter().filter(|it| it.0 > 0).map(|&(count, mark)| spelled(count, mark));
    let (this, pairs) =
        (name(slate, node), by_pair::<T::Features>(facts_at(slate, &inference.bans)));
    if !node.is_post() {
        let has = Vec::from_iter(
            marks.chain(pairs.map(|(cell, pair, bans)| amount_at(slate, cell, pair, bans))),
        );
        return match slate.state(node).clue() {
            Some(1) if has.is_empty() => format!("{this} takes one wall"),
            Some(clue) if has.is_empty() => format!("{this} takes {} walls", number(clue)),
            _ => format!("{this} has {}", listed(&has)),
        };
    }
    let is_on_rim =
        slate.layout.post_walls(node.as_post()).any(|wall| !slate.layout.has_wall(wall));
    let this = if is_on_rim { this + " on the rim" } else { this };
    let from = |(cell, pair, bans)| format!("{} from {}", amount(pair, bans), name(slate, cell));
    let (has, gets) = (listed(&Vec::from_iter(marks)), listed(&Vec::from_iter(pairs.map(from))));
    let needs_a_wall = by_pair::<T::Features>(inference.conclusions.iter().copied())
        .any(|(_, pair, bans)| bans.meets(Features::corner_has(pair.0, 0)));
    match (gets.is_empty(), counts[0].0 > 0) {
        (true, true) if needs_a_wall => format!("a line runs into {this} and cannot turn away"),
        (true, true) => format!("a line runs into {this}"),
        (true, false) => format!("{this} has only two ways that are open"),
        (false, _) if has.is_empty() => format!("{this} gets {gets}"),
        (false, _) => format!("{this} has {has}, and gets {gets}"),
    }
}

/// Whether a 2 turns a ban on one corner into a ban on the opposite one.
fn runs_through_a_two<T: Terrain>(slate: &Slate<T>, lemma: &Inference) -> bool {
    let (Cause::Pairs(node), Fact::Ban(_, feature)) = (lemma.cause, lemma.conclusions[0]) else {
        return false;
    };
    let to = Pair::<T::Features>::of(feature.into());
    (slate.state(node).clue(), slate.nodes.sides(node)) == (Some(2), 4)
        && by_pair::<T::Features>(facts_at(slate, &lemma.bans))
            .any(|(_, from, _)| to.is_corner() && from.0 == to.0 ^ 2)
}

fn facts_at<'a>(
    slate: &'a Slate<impl Terrain>,
    times: &'a [usize],
) -> impl Iterator<Item = Fact> + 'a {
    times.iter().map(|&time| slate.trail()[time].0)
}

/// The bans among some facts, gathered by cell and pair.
fn by_pair<F: Features>(
    facts: impl Iterator<Item = Fact>,
) -> impl Iterator<Item = (Node, Pair<F>, F)> {
    let mut gathered: BTreeMap<(Node, Pair<F>), F> = BTreeMap::new();
    for fact in facts {
        if let Fact::Ban(cell, feature) = fact {
            let bans =
                gathered.entry((Node::cell(cell), Pair::of(feature.into()))).or_insert(F::zero());
            *bans = *bans | F::just(feature.into());
        }
    }
    gathered.into_iter().map(|((cell, pair), bans)| (cell, pair, bans))
}

/// What some bans leave for a pair.
fn amount<F: Features>(pair: Pair<F>, bans: F) -> &'static str {
    let is_left = |walls: usize| match pair.is_corner() {
        true => !bans.meets(F::corner_has(pair.0, walls)),
        false => !bans.meets(pair.with_parity(walls == 1)),
    };
    match [0, 1, 2].map(is_left) {
        [false, true, false] => "exactly one wall",
        [true, true, false] => "at most one wall",
        [false, true, true] => "at least one wall",
        [true, false, false] => "no wall",
        [false, false, true] => "two walls",
        _ => "two walls or none",
    }
}

/// `at most one wall at its top left corner`.
fn amount_at<T: Terrain>(
    slate: &Slate<T>,
    cell: Node,
    pair: Pair<T::Features>,
    bans: T::Features,
) -> String {
    let (amount, mut sides) = (amount(pair, bans), pair.sides(slate.nodes.sides(cell)));
    if pair.is_corner() {
        return format!("{amount} at its {}", corner_name(slate, cell, pair.0));
    } else if slate.layout.squares().is_some() && sides == [1, 3] {
        // Left comes before right.
        sides.reverse();
    }
    format!("{amount} on its {}", side_names(slate, cell, &sides))
}

/// `its upper and left neighbours on the same side of the loop`.
pub fn neighbours<T: Terrain>(
    slate: &Slate<T>,
    cell: Node,
    pair: Pair<T::Features>,
    differ: bool,
) -> String {
    let both = neighbour_names(slate, cell, &pair.sides(slate.nodes.sides(cell)));
    let kind = if differ { "opposite sides" } else { "the same side" };
    format!("its {both} on {kind} of the loop")
}
