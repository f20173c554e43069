//! Finding a mistake, against a replay of the game beside every loop of the board.

use std::collections::BTreeMap;

use testkit::Random;
use testkit::rand::Rng;
use testkit::rand::seq::IndexedRandom;
use zombie_fences::{
    Board, BoardError, Cancel, Cell, Limits, Loop, Mark, Marks, Mistake, Places, Post, Shade,
    Status, Stroke, Wall,
};

use crate::case::{self, Case, mark_in};

#[derive(Clone, Default)]
struct Position {
    marks: Marks,
    shades: BTreeMap<Cell, Shade>,
}

impl Position {
    /// Draws or erases in one place, mostly in keeping with `aim`. Gives the stroke that undoes it.
    fn play(&mut self, board: &Board, aim: &Loop, rng: &mut Random) -> Stroke {
        let (slips, erases) = (rng.random_bool(0.12), rng.random_bool(0.2));
        if rng.random_bool(0.7) {
            let wall = *case::walls(board).choose(rng).unwrap();
            let undo = Stroke::Mark(wall, self.marks.get(wall));
            let is_wall = (mark_in(aim, wall) == Mark::Wall) != slips;
            self.marks.set(wall, (!erases).then_some([Mark::Cross, Mark::Wall][is_wall as usize]));
            return undo;
        }
        let cell = Cell::new(rng.random_range(0..board.rows()), rng.random_range(0..board.cols()));
        let undo = Stroke::Shade(cell, self.shades.remove(&cell));
        let is_inside = aim.inside().any(|it| it == cell) != slips;
        let shade = [Shade::Outside, Shade::Inside][is_inside as usize];
        self.shades.extend((!erases).then_some((cell, shade)));
        undo
    }

    fn against(&self, fence: &Loop) -> Places {
        let walls = self.marks.iter().filter(|&(wall, mark)| mark_in(fence, wall) != mark);
        let is_inside = |cell| fence.inside().any(|it| it == cell);
        let cells = self.shades.iter().filter(|it| is_inside(*it.0) != (*it.1 == Shade::Inside));
        Places::new().walls(walls.map(|it| it.0)).cells(cells.map(|it| *it.0))
    }

    fn is_right(&self, loops: &[Loop]) -> bool {
        loops.iter().any(|fence| self.against(fence) == Places::new())
    }

    /// Only what is at these places, if `keep`; or else all the rest.
    fn part(&self, places: &Places, keep: bool) -> Position {
        let marks = self.marks.iter().filter(|(wall, _)| places.walls.contains(wall) == keep);
        let shades = self.shades.iter().filter(|(cell, _)| places.cells.contains(cell) == keep);
        Position { marks: marks.collect(), shades: shades.map(|(&cell, &it)| (cell, it)).collect() }
    }
}

#[test]
fn it_names_every_wrong_mark_and_goes_back_to_the_last_right_position() {
    let (mut rng, mut seen) = (testkit::seeded(5), BTreeMap::new());
    for case @ Case { board, loops, .. } in &Vec::from_iter(case::seeded(5, 600)) {
        let Some(aim) = loops.choose(&mut rng) else {
            assert_eq!(board.query().mistake(&[]), Ok(Mistake::NoLoop));
            continue;
        };
        // The latest first, and `undo[i]` leads from `positions[i]` to the next.
        let (mut positions, mut undo) = (vec![Position::default()], Vec::new());
        for _ in 0..10 {
            let mut next = positions[0].clone();
            let mut strokes = Vec::from_iter((0..2).map(|_| next.play(board, aim, &mut rng)));
            strokes.reverse();
            positions.insert(0, next);
            undo.insert(0, strokes);
        }
        undo.truncate(rng.random_range(0..15));
        let expected = positions[..=undo.len()].iter().position(|it| it.is_right(loops));
        let shades = Vec::from_iter(positions[0].shades.clone());
        let now = &positions[0];
        let query = board.query().marks(&now.marks).unwrap().shades(&shades).unwrap();
        assert_eq!(
            query.check().faults().is_empty(),
            expected == Some(0) || query.glance().solution.is_some()
        );
        match query.mistake(&undo).unwrap() {
            ref mistake @ Mistake::Wrong { back, ref faults, .. } => {
                assert_eq!(back, expected, "{case}");
                assert!(faults.iter().all(|it| !now.part(&it.places, true).is_right(loops)));
                assert!(now.part(&mistake.places(), false).is_right(loops), "{case}");
                if let [only] = &loops[..] {
                    let wrong = now.against(only);
                    assert_eq!(faults.len(), wrong.walls.len() + wrong.cells.len(), "{case}");
                    assert_eq!(mistake.places(), wrong, "{case}");
                }
            }
            other => assert_eq!((other, expected), (Mistake::Right, Some(0)), "{case}"),
        }
        *seen.entry((loops.len() == 1, expected.map(|back| back > 0))).or_insert(0) += 1;
    }
    assert!(seen.len() == 6 && seen.values().all(|&games| games > 3), "{seen:?}");
}

#[test]
fn places_off_the_board_are_refused_and_limits_hold() {
    let board = Board::blank(9, 9).unwrap();
    let (cell, wall) = (Cell::new(9, 0), Wall::below(Post::new(9, 0)));
    let shaded = board.query().shades(&[(cell, Shade::Inside)]).err();
    assert_eq!(shaded, Some(BoardError::CellOffBoard(cell)));
    let undone = board.query().mistake(&[vec![Stroke::Mark(wall, None)]]);
    assert_eq!(undone, Err(BoardError::OffBoard(wall)));
    let cancel = Cancel::new();
    cancel.cancel();
    let stopped = board.query().limits(&Limits::new().cancel(cancel)).mistake(&[]);
    assert_eq!(stopped.unwrap().status(), Status::Limit);
}
