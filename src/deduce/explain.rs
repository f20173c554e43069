//! The whole solution as a person would find it, and how hard that is.

use std::collections::BTreeMap;

use super::labels::Lettering;
use super::ladder::{Rule, Slate, Terrain};
use super::score::score_of;
use super::step::Step;
use super::teach::Tutor;
use super::technique::{Grade, Technique};
use crate::answer::Solution;
use crate::board::Marks;
use crate::budget::{Budget, Limits, Stop};
use crate::grid::{Tiled, Topology};
use crate::solve;

/// The answer to [`Query::explain`](crate::Query::explain).
///
/// ```
/// use zombie_fences::{Board, Grade, Technique};
/// let explanation = Board::parse("33\n--")?.query().explain();
/// assert_eq!(explanation.steps()[0].technique, Technique::AdjacentThrees);
/// assert_eq!(explanation.grade(), Some(Grade::Easy));
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    solution: Solution,
    score: Option<u32>,
    steps: Vec<Step>,
}

impl Explanation {
    /// Whether the board has one loop, several or none; `Limit` if the steps were cut short.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// Each is the easiest at its turn. With one loop they mark every wall. With several they go as
    /// far as what-ifs do, and hold in all.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The steps in groups for reading: each has one idea, and then the
    /// [routine](Technique::is_routine) that follows from it. The first may be all routine.
    pub fn passages(&self) -> impl Iterator<Item = &[Step]> {
        self.steps.chunk_by(|_, next| next.technique.is_routine())
    }

    /// The grade of the hardest step, if the board has exactly one loop.
    pub fn grade(&self) -> Option<Grade> {
        let techniques = self.steps.iter().map(|step| step.technique);
        matches!(self.solution, Solution::Unique(_)).then(|| Grade::needed_for(techniques))
    }

    /// Its [score](crate::Query::score), if the board has exactly one loop.
    pub fn score(&self) -> Option<u32> {
        self.score
    }

    /// The techniques of the steps, easiest first, each with the number of its uses.
    pub fn techniques(&self) -> Vec<(Technique, usize)> {
        let mut uses = BTreeMap::new();
        self.steps.iter().for_each(|step| *uses.entry(step.technique).or_default() += 1);
        uses.into_iter().collect()
    }
}

pub fn explain(board: impl Tiled<Layout: Terrain>, marks: &Marks, limits: &Limits) -> Explanation {
    /// A step, with its text and its lists.
    const BYTES_PER_STEP: usize = 768;
    let mut steps = Vec::new();
    let (solution, score) = explain_keeping(board, marks, limits, |step| {
        let bytes = (1 + step.chain.len() + step.links.len()) * BYTES_PER_STEP;
        steps.push(step);
        bytes
    });
    Explanation { solution, score, steps }
}

/// `keep` takes each step, and says how many more bytes it now holds. The answer has the score too.
pub fn explain_keeping(
    board: impl Tiled<Layout: Terrain>,
    marks: &Marks,
    limits: &Limits,
    mut keep: impl FnMut(Step) -> usize,
) -> (Solution, Option<u32>) {
    let budget = Budget::new(limits);
    let (mut memory, mut held) = (budget.memory(), 0);
    let solution = take_steps(board, marks, &budget, &mut |step| {
        held += keep(step);
        memory.resize(held)
    });
    let Solution::Unique(only) = solution else { return (solution, None) };
    match score_of(board, marks, &only, &budget) {
        Ok(score) => (Solution::Unique(only), Some(score)),
        Err(stop) => (Solution::Limit { found: Some(only), stop }, None),
    }
}

pub fn explain_each<E>(
    board: impl Tiled<Layout: Terrain>,
    marks: &Marks,
    limits: &Limits,
    mut take: impl FnMut(Step) -> Result<(), E>,
) -> Result<Solution, E> {
    /// Room for whoever takes the steps to keep their marks, and to draw them.
    const BYTES_PER_MARK: usize = 128;
    let (budget, mut failure) = (Budget::new(limits), None);
    let (mut memory, mut held) = (budget.memory(), 0);
    let solution = take_steps(board, marks, &budget, &mut |step| {
        held += step.marks().count() * BYTES_PER_MARK;
        memory.resize(held)?;
        failure = take(step).err();
        failure.as_ref().map_or(Ok(()), |_| Err(Stop::Cancelled))
    });
    failure.map_or(Ok(solution), Err)
}

fn take_steps(
    board: impl Tiled<Layout: Terrain>,
    marks: &Marks,
    budget: &Budget,
    take: &mut dyn FnMut(Step) -> Result<(), Stop>,
) -> Solution {
    let solution = solve::solve(board, marks, &budget.rest());
    let loops = match &solution {
        Solution::Unique(only) => vec![only],
        Solution::Multiple(first, second) => vec![first, second],
        Solution::NoLoop | Solution::Limit { .. } => return solution,
    };
    let outcome = Tutor::new(board, marks, &loops, budget).and_then(|mut tutor| {
        while !tutor.is_done() {
            let step = match tutor.step()? {
                None if loops.len() == 1 => tutor.last_resort()?,
                step => step,
            };
            let Some(step) = step else { break };
            take(if board.layout().squares().is_some() {
                step
            } else {
                step.lettered(&mut Lettering::default())
            })?;
        }
        Ok(())
    });
    match outcome {
        Ok(()) => solution,
        Err(stop) => Solution::Limit { found: solution.first().cloned(), stop },
    }
}

/// The answer to [`Query::grade`](crate::Query::grade).
///
/// ```
/// use zombie_fences::{Board, Grade, Grading};
/// assert_eq!(Board::parse("4")?.query().grade()?, Grading::Unique(Grade::Easy));
/// assert_eq!(Board::parse("--")?.query().grade()?, Grading::Multiple);
/// assert_eq!(Board::parse("00")?.query().grade()?, Grading::NoLoop);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grading {
    /// There is exactly one loop, and it is this hard to find.
    Unique(Grade),
    /// There are several loops.
    Multiple,
    /// There is no loop.
    NoLoop,
}

impl Grading {
    /// The grade, if there is exactly one loop.
    pub fn grade(self) -> Option<Grade> {
        if let Grading::Unique(grade) = self { Some(grade) } else { None }
    }
}

/// The first grade whose rules finish the board, which takes no words and no what-if.
pub fn grade(
    board: impl Tiled<Layout: Terrain>,
    marks: &Marks,
    limits: &Limits,
) -> Result<Grading, Stop> {
    let budget = Budget::new(limits);
    match solve::solve(board, marks, limits) {
        Solution::Unique(_) => {}
        Solution::Limit { stop, .. } => return Err(stop),
        Solution::Multiple(..) => return Ok(Grading::Multiple),
        Solution::NoLoop => return Ok(Grading::NoLoop),
    }
    let _memory = Slate::reserve(board.layout(), &budget)?;
    let mut slate = Slate::of(board, marks);
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        slate.settle(Rule::of(grade), &budget)?;
        if slate.open() == 0 {
            return Ok(Grading::Unique(grade));
        }
    }
    Ok(Grading::Unique(Grade::Expert))
}
