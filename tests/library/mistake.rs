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
        let mut wrongs = loops.iter().map(|fence| self.against(fence));
        wrongs.any(|wrong| wrong.walls.is_empty() && (wrong.cells.is_empty() || loops.len() > 1))
    }
}

#[test]
fn it_goes_back_to_the_last_right_position() {
    let (mut rng, mut seen) = (testkit::seeded(5), BTreeMap::new());
    for case @ Case { board, loops, .. } in &Vec::from_iter(case::seeded(5, 600)) {
        let Some(aim) = loops.choose(&mut rng) else {
            assert_eq!(board.query().mistake(&[], &[]), Ok(Mistake::NoLoop));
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
        match board.query().marks(&positions[0].marks).unwrap().mistake(&shades, &undo).unwrap() {
            Mistake::Wrong { back, places, .. } => {
                assert_eq!(back, expected, "{case}");
                let spoiled = &positions[back.map_or(0, |back| back - 1)];
                if let [only] = &loops[..] {
                    assert_eq!(places, spoiled.against(only), "{case}");
                } else {
                    assert!(places.cells.is_empty(), "{case}");
                    assert!(places.walls.iter().all(|&it| spoiled.marks.get(it).is_some()));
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
    let shaded = board.query().mistake(&[(cell, Shade::Inside)], &[]);
    assert_eq!(shaded, Err(BoardError::CellOffBoard(cell)));
    let undone = board.query().mistake(&[], &[vec![Stroke::Mark(wall, None)]]);
    assert_eq!(undone, Err(BoardError::OffBoard(wall)));
    let cancel = Cancel::new();
    cancel.cancel();
    let stopped = board.query().limits(&Limits::new().cancel(cancel)).mistake(&[], &[]);
    assert_eq!(stopped.unwrap().status(), Status::Limit);
}
