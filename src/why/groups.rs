//! Small groups of posts, no two of which share one, in each of which some post is always missed.
//!
//! Wish for a hole of the longest loop to be visited, with all the counted posts near it that the
//! loop has and no group has yet. A core of those wishes is a group with just that one hole, so the
//! count is exact once every hole has its group. Three *packings* try it, one for each way to count.
//!
//! A hole may need posts that other groups have taken. In the later rounds it is also wished that
//! those groups miss no more than they must, as in a ledger. The groups in such a
//! core join with its posts into one, which misses one post more than they did together.

use super::finding::Finding;
use super::inquiry::{Core, Inquiry};
use super::tally::Colours;
use crate::budget::Stop;
use crate::grid::{ByPost, Cycle, Layout, PostId};
use crate::search::{Lit, post_of, visited};

/// The side of each round's windows, and whether groups may join.
const ROUNDS: [(usize, bool); 10] = [
    (3, false),
    (5, false),
    (7, false),
    (11, false),
    (5, true),
    (7, true),
    (11, true),
    (17, true),
    (25, true),
    (37, true),
];

/// Adds the groups of the best packing of the open holes.
pub fn find(
    inquiry: &mut Inquiry,
    guide: &Cycle,
    is_open: &ByPost<bool>,
    findings: &mut Vec<Finding>,
) -> Result<(), Stop> {
    let mut packings = Colours::ALL.map(|colours| Packing::new(colours, guide, is_open));
    let result = fill(inquiry, &mut packings);
    let best = packings.into_iter().min_by_key(|it| (it.gap(), it.groups.len()));
    findings.extend(best.into_iter().flat_map(|it| it.groups).flatten().map(|it| it.finding));
    result
}

fn fill(inquiry: &mut Inquiry, packings: &mut [Packing; 3]) -> Result<(), Stop> {
    inquiry.start_stage();
    let mut last = None;
    for (side, may_join) in ROUNDS {
        if last.is_some_and(|(side, joined)| joined == may_join && inquiry.is_covered_by(side)) {
            continue;
        }
        last = Some((side, may_join));
        // One colour takes about half as many groups as both.
        for index in (0..packings.len()).rev() {
            if packings.iter().any(|packing| packing.gap() == 0) {
                return Ok(());
            }
            packings[index].round(inquiry, side, may_join)?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Not counted, or a hole with no group.
    Idle,
    /// Counted, on the loop, and in no group.
    Free,
    Member(u32),
}

struct Group {
    finding: Finding,
    /// That it misses no more posts than it must, once that has been wished.
    wish: Option<Lit>,
}

struct Packing {
    colours: Colours,
    roles: ByPost<Role>,
    /// The counted holes that had no reason, and how many of them still have none.
    holes: Vec<PostId>,
    open: usize,
    /// `None` once it has joined another.
    groups: Vec<Option<Group>>,
}

impl Packing {
    fn new(colours: Colours, guide: &Cycle, is_open: &ByPost<bool>) -> Packing {
        let layout = guide.layout;
        let (mut roles, mut holes) = (ByPost::new(layout, Role::Idle), Vec::new());
        for post in layout.posts().filter(|&it| colours.has(layout.post(it))) {
            if guide.visits(post) {
                roles[post] = Role::Free;
            } else if is_open[post] {
                holes.push(post);
            }
        }
        Packing { colours, roles, open: holes.len(), holes, groups: Vec::new() }
    }

    /// The walls by which its bound exceeds the loop.
    fn gap(&self) -> usize {
        self.colours.walls_for(self.open)
    }

    fn round(&mut self, inquiry: &mut Inquiry, side: usize, may_join: bool) -> Result<(), Stop> {
        for index in 0..self.holes.len() {
            let hole = self.holes[index];
            if self.roles[hole] == Role::Idle && self.gap() > 0 && !inquiry.is_spent() {
                self.try_hole(inquiry, hole, side, may_join)?;
            }
        }
        Ok(())
    }

    fn try_hole(
        &mut self,
        inquiry: &mut Inquiry,
        hole: PostId,
        side: usize,
        may_join: bool,
    ) -> Result<(), Stop> {
        let layout = inquiry.layout;
        let (posts, premises) = inquiry.turn_to(layout.post(hole), side)?;
        let (mut neighbours, mut wishes, mut visits) = (Vec::new(), Vec::new(), Vec::new());
        for post in posts {
            match self.roles[post] {
                Role::Member(number) if may_join && !neighbours.contains(&number) => {
                    let group = self.groups[number as usize].as_mut().expect("it has a member");
                    group.wish = group.wish.or_else(|| inquiry.wish_no_more(&group.finding));
                    neighbours.extend(group.wish.map(|_| number));
                    wishes.extend(group.wish);
                }
                role if role == Role::Free || post == hole => visits.push(visited(post)),
                _ => {}
            }
        }
        wishes.append(&mut visits);
        let Some(core) = inquiry.core(&wishes, &premises)? else { return Ok(()) };

        let Core { wishes: failing, mut blame } = core;
        let (mut posts, mut missed) = (Vec::new(), 1);
        for wish in failing {
            let place = wishes[..neighbours.len()].iter().position(|&it| it == wish);
            match place.and_then(|place| self.groups[neighbours[place] as usize].as_ref()) {
                Some(Group { finding, .. }) => {
                    posts.extend(&finding.posts);
                    blame.extend(&finding.blame);
                    missed += finding.missed;
                }
                None => posts.push(layout.post(post_of(wish.var()))),
            }
        }
        let finding = Finding::new(posts, missed, blame);
        if finding.is_small() {
            self.book(layout, inquiry.keep(finding)?);
        }
        Ok(())
    }

    /// Puts a new group in place of those whose posts it has.
    fn book(&mut self, layout: Layout, finding: Finding) {
        let member = Role::Member(self.groups.len() as u32);
        for post in finding.posts.iter().map(|post| layout.post_at(post.row, post.col)) {
            if let Role::Member(old) = std::mem::replace(&mut self.roles[post], member) {
                self.groups[old as usize] = None;
            }
        }
        self.groups.push(Some(Group { finding, wish: None }));
        self.open -= 1;
    }
}
