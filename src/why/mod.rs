//! Why no loop is longer, in pieces that are small enough to draw.
//!
//! The longest loop shows where to look: each of its holes should have a reason. The `inquiry` asks
//! the search what stands in the way of visiting one. Some are `forced`, some lie in `pockets`, and
//! for others there are `groups` of posts that cannot all be visited. No two findings share a post, so
//! they add up to a `tally`. A board with no loop has a `conflict` instead. `words` makes the sentences.
//!
//! The loop is only a guide. Each finding is a core of the search, and the tally is summed from them.

mod conflict;
mod finding;
mod forced;
mod groups;
mod inquiry;
mod pockets;
mod reason;
mod tally;
mod words;

pub use reason::{Reason, ReasonKind};
pub use tally::{Colours, Tally};

use crate::answer::Longest;
use crate::board::{Board, BoardRef, LoopError, Marks};
use crate::budget::{Budget, Limits, Stop};
use crate::grid::ByPost;
use finding::Finding;
use inquiry::Inquiry;

/// The answer to [`Query::why`](crate::Query::why). All that it says is proved.
///
/// ```
/// let board = zombie_fences::Board::parse("-1-\n1--\n---")?;
/// let why = board.query().why(&board.longest())?;
/// assert!(why.is_complete);
/// assert_eq!((why.reasons.len(), why.tally.map(|tally| tally.bound)), (1, Some(14)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Why {
    /// Where posts must be missed, of which no two reasons share one; or the clues that conflict.
    pub reasons: Vec<Reason>,
    /// What the reasons add up to, unless the board has no loop or is a map.
    pub tally: Option<Tally>,
    /// Whether that is all: the tally's bound is the length of the loop, or there is a conflict.
    pub is_complete: bool,
    /// The limit that ended the search for more reasons.
    pub stop: Option<Stop>,
    /// The tally in words, and what is left unexplained.
    pub text: String,
}

pub fn why(
    board: BoardRef,
    marks: &Marks,
    limits: &Limits,
    answer: &Longest,
) -> Result<Why, LoopError> {
    if let Some(best) = answer.best() {
        board.verify(best.posts().to_vec())?;
    }
    let BoardRef::Squares(board) = board else {
        let (reasons, text) = (Vec::new(), words::ONLY_SQUARES.to_owned());
        return Ok(Why { reasons, tally: None, is_complete: false, stop: None, text });
    };
    let (budget, mut findings) = (Budget::new(limits), Vec::new());
    let stop = look(board, marks, answer, &budget, &mut findings).err();
    let reasons = finding::reasons(findings);
    let tally = answer.bound().map(|_| Tally::best(board, &reasons));
    let is_complete = tally.map_or(!reasons.is_empty(), |it| Some(it.bound) == answer.length());
    let stop = stop.filter(|_| !is_complete);
    let text = words::conclusion(answer, &reasons, tally, is_complete, stop.is_some());
    Ok(Why { reasons, tally, is_complete, stop, text })
}

/// At a limit, the findings so far are there.
fn look(
    board: &Board,
    marks: &Marks,
    answer: &Longest,
    budget: &Budget,
    findings: &mut Vec<Finding>,
) -> Result<(), Stop> {
    budget.check()?;
    match (answer, answer.best()) {
        (_, Some(best)) => {
            let mut inquiry = Inquiry::new(board, marks, budget)?;
            let guide = inquiry.guide(best);
            // The holes that have no reason yet.
            let mut is_open = ByPost::new(guide.layout, false);
            guide.layout.posts().for_each(|post| is_open[post] = !guide.visits(post));
            forced::find(&mut inquiry, &mut is_open, findings)?;
            pockets::find(&mut inquiry, &guide, &mut is_open, findings)?;
            groups::find(&mut inquiry, &guide, &is_open, findings)
        }
        (&Longest::Limit { stop, .. }, None) => Err(stop),
        (_, None) => conflict::find(&mut Inquiry::new(board, marks, budget)?, findings),
    }
}
