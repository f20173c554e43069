//! The part of a report that says why: the right loop or the clues that conflict, and the diagnosis.

use serde_json::{Value, json};
use zombie_fences::draw::Highlight;
use zombie_fences::format::{Entry, Json};
use zombie_fences::judge::Diagnosis;
use zombie_fences::{Cell, Limits, Mark, Marks, Places, Post};

use super::test::Case;
use super::verdict::Failure;
use crate::options::Look;
use crate::repair::clue_name;

pub struct Cause {
    /// What the board at fault is called.
    name: String,
    case: Case,
    /// Clues that no loop meets, each of them needed for that. None if it has a loop, or at a limit.
    conflict: Vec<Cell>,
    diagnosis: Option<Diagnosis>,
}

impl Cause {
    pub fn new(failure: &Failure, diagnosis: Option<Diagnosis>, limits: &Limits) -> Cause {
        let (index, case) = failure.culprit();
        let name = match failure.cases.len() {
            1 => "The board".to_owned(),
            _ => format!("Board {}", index + 1),
        };
        let sets =
            case.longest.is_none().then(|| case.board.query().limits(limits).conflicts().sets);
        let conflict = sets.into_iter().flatten().min_by_key(Vec::len).unwrap_or_default();
        Cause { name, case: case.clone(), conflict, diagnosis }
    }

    pub fn text(&self, look: Look) -> String {
        let (Case { board, longest }, name) = (&self.case, &self.name);
        let entry = Entry::of(board.clone());
        let has = if longest.is_some() { "and its longest loop" } else { "has no loop" };
        let conflict = Places::new().cells(self.conflict.iter().copied());
        let picture = look.picture(&entry).with_loop(longest.as_ref());
        let picture =
            picture.highlight(&conflict, Highlight::Fault).numbered(!self.conflict.is_empty());
        let mut text = format!("\n{name} {has}:\n{picture}");
        match self.conflict.len() {
            0 => {}
            1 => text += "No loop meets this clue:\n",
            all => text += &format!("No loop meets these {all} clues together:\n"),
        }
        text.extend(self.conflict.iter().map(|&cell| format!("  - {}\n", clue_name(board, cell))));

        let Some(diagnosis) = &self.diagnosis else { return text };
        let count = diagnosis.confirmations;
        text += &format!(
            "\nDiagnosis: {diagnosis}\nIt failed in just this way on {count} more inputs.\n"
        );
        if let Some(walls) = &diagnosis.false_loop {
            let (length, faults) = (walls.iter().count(), self.faults(walls));
            let picture =
                look.picture(&entry).with_marks(walls).highlight(&faults, Highlight::Fault);
            text += &format!("These {length} walls explain its answer:\n{picture}");
        }
        text
    }

    /// The clues that these walls do not meet, and the posts where four of them do.
    fn faults(&self, walls: &Marks) -> Places {
        let drawn =
            |cell: Cell| cell.walls().into_iter().filter(|&it| walls.get(it) == Some(Mark::Wall));
        let clues = self.case.board.clues();
        let unmet = clues.filter(|&(cell, clue)| drawn(cell).count() != usize::from(clue.walls()));
        let mut ends: Vec<Post> = walls.iter().flat_map(|(wall, _)| wall.ends()).collect();
        ends.sort_unstable();
        let crowded = ends.chunk_by(Post::eq).filter(|same| same.len() > 2).map(|same| same[0]);
        Places::new().cells(unmet.map(|(cell, _)| cell)).posts(crowded)
    }

    /// The board with its longest loop, so that the object is itself valid input. So is a diagnosis
    /// with a false loop, whose walls are its marks.
    pub fn wire(&self) -> Value {
        let mut entry = Entry::new(self.case.board.clone());
        entry.loop_posts = self.case.longest.as_ref().map(|fence| fence.posts().to_vec());
        let mut wire = json!(Json::entry(&entry));
        wire["conflict"] = self.conflict.iter().map(|cell| json!([cell.row, cell.col])).collect();
        wire["diagnosis"] = self.diagnosis.as_ref().map(|it| self.diagnosis_wire(it)).into();
        wire
    }

    fn diagnosis_wire(&self, diagnosis: &Diagnosis) -> Value {
        let mut wire = diagnosis.false_loop.as_ref().map_or(json!({}), |walls| {
            let mut entry = Entry::new(self.case.board.clone());
            entry.marks = walls.clone();
            json!(Json::entry(&entry))
        });
        wire["kind"] = diagnosis.kind.name().into();
        wire["text"] = diagnosis.to_string().into();
        wire["others"] = diagnosis.others.iter().map(|kind| kind.name()).collect();
        wire["confirmations"] = diagnosis.confirmations.into();
        wire
    }
}
