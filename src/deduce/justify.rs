//! Was it a deduction, or a lucky guess?
//!
//! An easy puzzle's techniques lead to every mark of its solution, so that they reach a mark says
//! little. Here they may make no marks but those that are claimed, and the routine crosses that a hint
//! would take as given. What they still reach follows, one use of a technique at a time.

use std::collections::BTreeMap;
use std::fmt;

use super::ladder::{Cause, MOST_INNER_TRIALS, Rule, Slate, Terrain};
use super::teach::noun;
use super::technique::Grade;
use crate::board::{Mark, Marks, Wall};
use crate::budget::{Budget, Limits, Stop};
use crate::grid::{Cycle, Grid, Tiled, Topology, WallId};
use crate::search::{Search, marked};

/// The answer to [`Query::justify`](crate::Query::justify).
///
/// ```
/// use zombie_fences::{Board, Cell, Grade, Mark, Marks, Support};
/// let (board, [top, right, ..]) = (Board::parse("3-")?, Cell::new(0, 0).walls());
/// let far = Cell::new(0, 1).walls()[1];
/// let claims = Marks::from_iter([top, right, far].map(|wall| (wall, Mark::Wall)));
/// let answer = board.query().justify(&claims, Grade::Easy)?;
/// let supports = Vec::from_iter(answer.rulings().iter().map(|ruling| ruling.support));
/// assert_eq!(supports, [Support::Follows(Grade::Easy), Support::Wrong, Support::Leap]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Justification {
    /// A ruling on each mark, in order.
    Ruled(Vec<Ruling>),
    /// No loop agrees with the position itself.
    NoLoop,
    /// A limit came first.
    #[non_exhaustive]
    Limit {
        /// Which limit it was.
        stop: Stop,
    },
}

/// What one mark rests on. It prints as `guess: the wall between post (1, 1) and post (1, 2)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Ruling {
    pub wall: Wall,
    pub mark: Mark,
    pub support: Support,
}

/// How well a mark is founded, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Support {
    /// One use of a technique gives it from the position, the other marks that follow, and routine
    /// crosses. This is the easiest grade with such a technique; a mark of the position is `Easy`.
    Follows(Grade),
    /// The techniques of the grade lead to it, but only by way of marks that are not given.
    Leap,
    /// Some loop has it, but the techniques of the grade do not lead to it.
    Guess,
    /// No loop has both it and the position.
    Wrong,
}

impl Support {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Support::Follows(_) => "follows",
            Support::Leap => "leap",
            Support::Guess => "guess",
            Support::Wrong => "wrong",
        }
    }

    /// The grade at which it follows, if it does.
    pub fn grade(self) -> Option<Grade> {
        if let Support::Follows(grade) = self { Some(grade) } else { None }
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = self.wall.ends();
        write!(f, "{}: the {} between {from} and {to}", self.support.name(), noun(self.mark))
    }
}

impl Justification {
    /// The rulings, of which there are none unless it is `Ruled`.
    pub fn rulings(&self) -> &[Ruling] {
        if let Justification::Ruled(rulings) = self { rulings } else { &[] }
    }

    /// The grade of the hardest technique that the marks take, if they all follow.
    pub fn grade(&self) -> Option<Grade> {
        let Justification::Ruled(rulings) = self else { return None };
        rulings.iter().try_fold(Grade::Easy, |most, it| Some(most.max(it.support.grade()?)))
    }
}

/// The rules of each rung, which has those before it too.
const RUNGS: [(Grade, &[Rule]); 4] = [
    (Grade::Easy, Rule::of(Grade::Easy)),
    (Grade::Medium, Rule::of(Grade::Medium)),
    (Grade::Hard, Rule::QUICK),
    (Grade::Hard, Rule::of(Grade::Hard)),
];

pub fn justify(
    board: impl Tiled<Layout: Terrain>,
    position: &Marks,
    claims: &Marks,
    grade: Grade,
    limits: &Limits,
) -> Result<Justification, Stop> {
    let (budget, layout) = (Budget::new(limits), board.layout());
    let mut search = Search::new(&Grid::new(board, position), &budget)?;
    let Some(first) = search.find(&[], &budget)? else { return Ok(Justification::NoLoop) };
    let claims = Vec::from_iter(claims.iter().map(|(wall, mark)| (layout.wall_id(wall), mark)));
    let _memory = Slate::reserve(layout, &budget)?;
    let mut slate = Slate::of(board, position);
    let start = slate.checkpoint();

    // What one loop lacks cannot follow.
    let pending = claims.iter().copied().filter(|&(wall, mark)| mark_in(&first, wall) == mark);
    let (pending, grades) = (pending.collect(), BTreeMap::new());
    let mut hearing = Hearing { slate: &mut slate, pending, grades, budget: &budget };
    hearing.hold(grade)?;
    let Hearing { pending, grades, .. } = hearing;
    if !pending.is_empty() {
        slate.rewind(&start);
        grades.keys().for_each(|&wall| slate.mark(wall, mark_in(&first, wall), Cause::Given));
        slate.settle(Rule::of(grade), &budget)?;
        if grade == Grade::Expert {
            let marks = layout.wall_ids().map(|wall| (wall, mark_in(&first, wall)));
            slate.settle_with_what_ifs(&Vec::from_iter(marks), &budget)?;
        }
    }

    let (mut rulings, mut latest) = (Vec::new(), first.clone());
    for (wall, mark) in claims {
        let support = match grades.get(&wall).filter(|_| mark_in(&first, wall) == mark) {
            Some(&grade) => Support::Follows(grade),
            None if slate.mark_on(wall) == Some(mark) => Support::Leap,
            None if slate.mark_on(wall).is_some() => Support::Wrong,
            None if [&first, &latest].iter().any(|it| mark_in(it, wall) == mark) => Support::Guess,
            None => {
                budget.check()?;
                let found = search.find(&[marked(wall, mark)], &budget)?;
                found.map(|found| latest = found).map_or(Support::Wrong, |()| Support::Guess)
            }
        };
        rulings.push(Ruling { wall: layout.wall(wall), mark, support });
    }
    Ok(Justification::Ruled(rulings))
}

fn mark_in(cycle: &Cycle<impl Topology>, wall: WallId) -> Mark {
    if cycle.has(wall) { Mark::Wall } else { Mark::Cross }
}

/// Claims that are true of some loop, on their way from `pending` to the slate.
struct Hearing<'a, T: Terrain> {
    slate: &'a mut Slate<T>,
    pending: BTreeMap<WallId, Mark>,
    /// Of those that follow.
    grades: BTreeMap<WallId, Grade>,
    budget: &'a Budget<'a>,
}

impl<T: Terrain> Hearing<'_, T> {
    /// After every new mark the easiest rung goes first.
    fn hold(&mut self, most: Grade) -> Result<(), Stop> {
        let known = self.pending.iter().filter(|&(&wall, _)| self.slate.mark_on(wall).is_some());
        for (&wall, &mark) in &BTreeMap::from_iter(known.map(|(&wall, &mark)| (wall, mark))) {
            self.admit(wall, mark, Grade::Easy);
        }
        'marks: while !self.pending.is_empty() {
            for (grade, rules) in RUNGS.into_iter().filter(|&(grade, _)| grade <= most) {
                if self.hear(grade, rules)? {
                    continue 'marks;
                }
            }
            if most < Grade::Expert || !(self.suppose(0)? || self.suppose(MOST_INNER_TRIALS)?) {
                break;
            }
        }
        Ok(())
    }

    /// Makes those marks that the rules propose and may make. False if there is none.
    fn hear(&mut self, grade: Grade, rules: &[Rule]) -> Result<bool, Stop> {
        let open = self.slate.open();
        for (wall, mark, cause) in self.slate.proposals(rules, self.budget)? {
            if self.pending.contains_key(&wall) {
                self.admit(wall, mark, grade);
            } else if mark == Mark::Cross && matches!(cause, Cause::Count(_)) {
                self.slate.mark(wall, mark, cause);
            }
        }
        Ok(self.slate.open() < open)
    }

    /// Admits the first claim whose opposite is refuted, with so many inner what-ifs in all.
    fn suppose(&mut self, mut trials: usize) -> Result<bool, Stop> {
        let before = self.slate.checkpoint();
        for (&wall, &mark) in &self.pending {
            self.budget.check()?;
            let supposed = (wall, mark.opposite());
            let broken =
                self.slate.suppose_deeply(supposed, &mut trials, self.budget, |_, _, _| 0)?;
            self.slate.rewind(&before);
            if broken.is_some() {
                self.admit(wall, mark, Grade::Expert);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn admit(&mut self, wall: WallId, mark: Mark, grade: Grade) {
        self.slate.mark(wall, mark, Cause::Given);
        self.pending.remove(&wall);
        self.grades.insert(wall, grade);
    }
}
