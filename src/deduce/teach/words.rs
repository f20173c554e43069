//! An argument as a [`Step`]: its technique, its places and its sentences.

use std::collections::BTreeSet;

use super::argument::{Argument, Inference, Stride, as_mark, mark_at};
use super::links::Linker;
use super::names::{
    capitalised, listed, name, neighbour_names, noun, number, owner, place, sides_are, trouble,
    wall_name,
};
use super::paths::is_outside;
use super::{corners, patterns};
use crate::board::Mark;
use crate::deduce::ladder::{Cause, Nodes, Slate, Terrain};
use crate::deduce::places::Places;
use crate::deduce::step::{Link, Step};
use crate::deduce::technique::Technique;
use crate::grid::{Node, WallId};

/// The step with its links, if one sentence cannot say it all.
pub fn step(slate: &Slate<impl Terrain>, argument: &Argument) -> Step {
    let (step, main) = (sentence(slate, argument), &argument.main);
    let mut linker = Linker::new(slate);
    linker.lead_up_to(argument);
    if !linker.links.is_empty() {
        linker.links.push(Link::new(upshot(slate, main), whereabouts(slate, main)));
    }
    linker.attach_to(step)
}

/// What an inference concludes, without its grounds.
fn upshot(slate: &Slate<impl Terrain>, inference: &Inference) -> String {
    if let Cause::Pairs(node) = inference.cause {
        let so = sides_are(slate, node, &inference.conclusions);
        let at = if node.is_post() { "at" } else { "for" };
        return format!("So {at} {}, {so}.", name(slate, node));
    }
    let marks = inference.conclusions.iter().map(|&fact| as_mark(fact));
    let clauses =
        marks.map(|(wall, mark)| format!("{} is a {}", wall_name(slate, wall), noun(mark)));
    format!("So {}.", listed(&Vec::from_iter(clauses)))
}

/// Where an inference is made: at its clue or post, or else at its first mark.
pub fn whereabouts(slate: &Slate<impl Terrain>, inference: &Inference) -> Places {
    let concluded = inference.conclusions.first().and_then(|fact| fact.wall());
    let cited = inference.marks.iter().max().map(|&time| mark_at(slate, time).0);
    match (inference.cause, concluded.or(cited)) {
        (Cause::Count(node) | Cause::Pairs(node) | Cause::Pattern(_, node, _), _) => {
            place(slate, node)
        }
        (Cause::Clash(cell), _) if slate.layout.has_cell(cell.as_cell()) => place(slate, cell),
        (_, Some(wall)) => Places::new().walls([slate.layout.wall(wall)]),
        (_, None) => {
            Places::new().posts(slate.layout.posts().take(1).map(|it| slate.layout.post(it)))
        }
    }
}

/// The step without links.
pub fn sentence(slate: &Slate<impl Terrain>, argument: &Argument) -> Step {
    let (technique, text) = Teller { slate, argument, main: &argument.main }.tell();
    let nodes = argument.inferences().flat_map(|inference| inference.nodes.iter().copied());
    let (posts, cells): (BTreeSet<Node>, BTreeSet<Node>) = nodes.partition(|node| node.is_post());
    let walls: BTreeSet<WallId> = argument.marks().map(|time| mark_at(slate, time).0).collect();
    let premises = Places::new()
        .cells(
            cells
                .into_iter()
                .map(Node::as_cell)
                .filter(|&it| slate.layout.has_cell(it))
                .map(|it| slate.layout.cell(it)),
        )
        .posts(posts.into_iter().map(|post| slate.layout.post(post.as_post())))
        .walls(walls.into_iter().map(|wall| slate.layout.wall(wall)));
    let marks = argument.main.conclusions.iter().map(|&fact| as_mark(fact));
    Step { premises, ..bare_step(slate, technique, capitalised(text), marks) }
}

/// A step with nothing but its words and its marks.
pub fn bare_step(
    slate: &Slate<impl Terrain>,
    technique: Technique,
    text: String,
    marks: impl IntoIterator<Item = (WallId, Mark)>,
) -> Step {
    let marks = marks.into_iter().map(|(wall, mark)| (slate.layout.wall(wall), mark));
    Step::new(technique, text, marks)
}

struct Teller<'a, T: Terrain> {
    slate: &'a Slate<T>,
    argument: &'a Argument,
    main: &'a Inference,
}

impl<T: Terrain> Teller<'_, T> {
    fn tell(&self) -> (Technique, String) {
        let (slate, cause) = (self.slate, self.main.cause);
        if let (Cause::Pairs(node), [_, ..]) = (cause, &self.main.bans[..]) {
            return corners::tell(slate, self.argument, node);
        }
        let technique = match cause {
            Cause::Count(node) | Cause::Pairs(node) if node.is_post() => Technique::Post,
            Cause::Count(_) | Cause::Pairs(_) => Technique::Count,
            Cause::Closing(_) | Cause::Closed(_) | Cause::Empty => Technique::NoEarlyClosing,
            Cause::Colours | Cause::Clash(_) if !self.main.bans.is_empty() => {
                Technique::ClueColouring
            }
            Cause::Colours if self.main.is_from_outside() => Technique::Colouring,
            Cause::Colours | Cause::Clash(_) => Technique::Parity,
            Cause::Neck(_) | Cause::Island(_) => Technique::Bottleneck,
            Cause::Pattern(pattern, cell, k) => {
                return patterns::tell(slate, self.main, pattern, cell, k.into());
            }
            Cause::Given | Cause::Supposed | Cause::Proved(_) => unreachable!("no rule gave it"),
        };
        let Some(&first) = self.main.conclusions.first() else {
            return (technique, format!("then {}.", trouble(slate, cause)));
        };
        let (wall, mark) = as_mark(first);
        let text = match cause {
            Cause::Count(node) | Cause::Pairs(node) if node.is_post() => self.post(node, mark),
            Cause::Count(node) | Cause::Pairs(node) => return self.count(node, mark),
            Cause::Closing(_) => self.closing(wall),
            Cause::Closed(_) => "the loop is closed and every clue is met, so all that is left \
                                 are crosses."
                .to_owned(),
            Cause::Colours => self.colours(technique, wall, mark),
            Cause::Neck(_) => {
                let ways =
                    self.main.conclusions.iter().map(|&way| wall_name(slate, as_mark(way).0));
                format!(
                    "the loop must visit both the marked region and the rest of the board, so it \
                     needs one way in and another out. There are only two, so a wall goes on {}.",
                    Vec::from_iter(ways).join(" and on ")
                )
            }
            _ => format!(
                "crosses cut the region round {} off from the rest of the loop. So it has no wall.",
                name(slate, Node::post(slate.layout.ends(wall)[0]))
            ),
        };
        (technique, text)
    }

    fn count(&self, cell: Node, mark: Mark) -> (Technique, String) {
        let (slate, name) = (self.slate, name(self.slate, cell));
        let clue = slate.clue(cell.as_cell()).unwrap_or(0);
        let (so, number) = (sides_are(slate, cell, &self.main.conclusions), number(clue));
        let text = match (clue, mark) {
            (3, Mark::Wall) if self.main.nodes.len() > 1 => {
                let text =
                    format!("{name} cannot use the side that it shares with the 0, so {so}.");
                return (Technique::ThreeByZero, text);
            }
            (0, _) => format!("{name} takes no wall, so {so}."),
            _ if clue == slate.nodes.sides(cell) => {
                format!("{name} takes {number} walls, so {so}.")
            }
            (1, Mark::Cross) => format!("{name} has its wall, so {so}."),
            (_, Mark::Cross) => format!("{name} has its {number} walls, so {so}."),
            (1, Mark::Wall) => format!("{name} has only one side that is not crossed, so {so}."),
            (_, Mark::Wall) => {
                format!("{name} has only {number} sides that are not crossed, so {so}.")
            }
        };
        (Technique::Count, text)
    }

    fn post(&self, post: Node, mark: Mark) -> String {
        let name = name(self.slate, post);
        let so = sides_are(self.slate, post, &self.main.conclusions);
        match mark {
            Mark::Wall => format!("the line at {name} has only one way to go on, so {so}."),
            _ if self.walls_cited() == 0 => format!("{name} would be a dead end, so {so}."),
            _ => format!("the line already passes through {name} and cannot branch, so {so}."),
        }
    }

    fn closing(&self, gap: WallId) -> String {
        let but = match self.main.nodes.first() {
            Some(&clue) => format!("with {} not met", name(self.slate, clue)),
            None => "and leave other walls out".to_owned(),
        };
        let gap = wall_name(self.slate, gap);
        format!("a wall on {gap} would close the loop too early, {but}. So it is a cross.")
    }

    fn colours(&self, technique: Technique, wall: WallId, mark: Mark) -> String {
        let slate = self.slate;
        let (cell, side) = owner(slate, wall);
        let (this, so) = (name(slate, cell), sides_are(slate, cell, &self.main.conclusions));
        let beyond = slate.nodes.beyond(cell, side).0.as_cell();
        let is_on_rim = is_outside(slate.layout, beyond);
        let neighbour = match slate.layout.has_cell(beyond) || is_on_rim {
            true => format!("its {}", neighbour_names(slate, cell, &[side])),
            false => format!("the gap across {}", wall_name(slate, wall)),
        };
        let lies = match technique {
            Technique::Parity => {
                let crossings = match self.walls_cited() {
                    0 => "no wall passes".to_owned(),
                    1 => "one wall passes".to_owned(),
                    walls => format!("{walls} walls pass"),
                };
                return format!(
                    "the marked cells ring a region, which the loop must leave as often as it \
                     enters. So far {crossings} through the ring, so its one gap, {}, is a {}.",
                    wall_name(slate, wall),
                    noun(mark)
                );
            }
            _ if is_on_rim => {
                format!("{this} {} the loop", if mark == Mark::Wall { "inside" } else { "outside" })
            }
            Technique::Colouring => {
                let is_here = |stride: &&Stride| stride.to == cell.as_cell();
                let [here, there] =
                    if self.main.walk.iter().rfind(is_here).is_some_and(|it| it.differs) {
                        ["inside", "outside"]
                    } else {
                        ["outside", "inside"]
                    };
                match mark {
                    Mark::Wall => format!("{this} {here} the loop and {neighbour} {there}"),
                    Mark::Cross => format!("both {this} and {neighbour} {here} the loop"),
                }
            }
            _ if mark == Mark::Wall => {
                format!("{this} and {neighbour} on opposite sides of the loop")
            }
            _ => format!("{this} and {neighbour} on the same side of the loop"),
        };
        match technique {
            Technique::Colouring => format!(
                "walk in from the rim along the marked cells: each wall leads from outside the loop \
                 to inside, or back. That puts {lies}, so {so}."
            ),
            _ => format!(
                "walk along the marked cells, where walls, crosses and clues tell which neighbours \
                 are on the same side of the loop. That puts {lies}, so {so}."
            ),
        }
    }

    fn walls_cited(&self) -> usize {
        self.main.marks.iter().filter(|&&time| mark_at(self.slate, time).1 == Mark::Wall).count()
    }
}
