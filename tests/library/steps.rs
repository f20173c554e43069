//! What every step must be, whoever gives it: sound, new, and told in links that are true.

use zombie_fences::{
    AnyBoard, Board, BoardRef, Cell, Link, Loop, Mark, Marks, Step, Technique, Wall,
};

use crate::case::mark_in;

/// `/` stands for a line break.
pub fn board(text: &str) -> Board {
    Board::parse(&text.replace('/', "\n")).unwrap()
}

/// Checks that a step follows from the marks so far, and makes its own.
pub fn take<'a>(board: impl Into<BoardRef<'a>>, step: &Step, marks: &mut Marks) {
    let board = board.into();
    assert!(step.marks().next().is_some(), "{step:?} concludes nothing");
    assert!(step.text.ends_with('.') && step.text.matches(". ").count() <= 1, "{step}");
    assert!(step.marks().all(|(wall, _)| marks.get(wall).is_none()), "{step:?} says nothing new");
    assert_follows(board, step, marks);
    for given in &step.given {
        assert!(given.technique.is_routine() && given.walls.is_empty(), "{step:?}");
        assert!(given.crosses.iter().all(|cross| step.crosses.contains(cross)), "{step:?}");
        take(board, given, marks);
    }
    if let [supposition, links @ .., contradiction] = &step.chain[..] {
        let (mut supposed, (wall, mark)) = (marks.clone(), supposition.marks().next().unwrap());
        let own = Vec::from_iter(step.marks().filter(|&(wall, _)| marks.get(wall).is_none()));
        assert!(matches!(own[..], [(its_wall, its_mark)] if its_wall == wall && its_mark != mark));
        supposed.set(wall, Some(mark));
        links.iter().for_each(|link| take(board, link, &mut supposed));
        assert_eq!(contradiction.marks().count(), 0);
        assert_follows(board, contradiction, &supposed);
    }
    assert_eq!(step.chain.is_empty(), !step.technique.name().ends_with("what-if"), "{step:?}");
    assert!(step.links.iter().flat_map(Link::marks).eq(step.chain.iter().flat_map(Step::marks)));
    for Link { at, text, .. } in &step.links {
        assert_eq!(at.cells.len() + at.posts.len() + at.walls.len(), 1, "{text}");
        let BoardRef::Squares(board) = board else { continue };
        for post in at.posts.iter().filter(|post| text.contains(&format!("{post} on the rim")[1..]))
        {
            assert!(post.row % board.rows() == 0 || post.col % board.cols() == 0, "{text}");
        }
    }
    step.marks().for_each(|(wall, mark)| marks.set(wall, Some(mark)));
}

/// The premises are enough by themselves: with no other mark, and no other clue, the search finds no
/// loop against the step. Steps that speak of all the clues get all the clues.
fn assert_follows(board: BoardRef, step: &Step, marks: &Marks) {
    let known = |&wall: &Wall| (wall, marks.get(wall).expect("a premise has a mark"));
    let mut premises: Marks = step.premises.walls.iter().map(known).collect();
    if step.technique == Technique::Search {
        premises = marks.clone();
    }
    let needs_all = [Technique::Search, Technique::AdjacentThrees].contains(&step.technique);
    let bare = with_only(board, |cell| needs_all || step.premises.cells.contains(&cell));
    let has_loop = |marks: &Marks| bare.query().marks(marks).unwrap().loops().next().is_some();
    assert!(step.marks().next().is_some() || !has_loop(&premises), "{step:?} on {board:?}");
    for (wall, mark) in step.marks() {
        premises.set(wall, Some(if mark == Mark::Wall { Mark::Cross } else { Mark::Wall }));
        assert!(!has_loop(&premises), "{step:?} on {board:?}");
        premises.set(wall, None);
    }
}

/// The board with only some of its clues.
fn with_only(board: BoardRef, keeps: impl Fn(Cell) -> bool) -> AnyBoard {
    match board {
        BoardRef::Squares(board) => {
            let (mut bare, clues) = (board.clone(), board.clues());
            clues.filter(|it| !keeps(it.0)).for_each(|(cell, _)| bare.set_clue(cell, None));
            bare.into()
        }
        BoardRef::Map(map) => {
            let clues = map.clues().iter().enumerate();
            let clues = clues.map(|(cell, clue)| clue.filter(|_| keeps(Cell::numbered(cell))));
            map.with_clues(clues.collect()).unwrap().into()
        }
    }
}

/// Holds a step's shades, and what its links say of corners and of cells, against a loop that
/// agrees with the marks. Gives the number of links that said such a thing.
pub fn assert_true_of(fence: &Loop, step: &Step) -> usize {
    if !step.chain.is_empty() {
        return 0;
    }
    let inside = Vec::from_iter(fence.inside());
    assert_shades_hold(&inside, step);
    let claims = step.links.iter().filter_map(|link| {
        let side = [" is outside.", " is inside."].iter().position(|it| link.text.ends_with(it));
        side.map(|side| inside.contains(&link.at.cells[0]) == (side == 1))
            .or_else(|| leaves(fence, link))
    });
    claims.inspect(|&is_true| assert!(is_true, "{step:?}")).count()
}

pub fn assert_shades_hold(inside: &[Cell], step: &Step) {
    let is_inside = |cell: &Cell| inside.contains(cell);
    let shades = &step.shades;
    assert!(
        shades.inside.iter().all(is_inside) && !shades.outside.iter().any(is_inside),
        "{step:?}"
    );
    let this_side = shades.this_side.iter().map(is_inside);
    let sides = Vec::from_iter(this_side.chain(shades.that_side.iter().map(|it| !is_inside(it))));
    assert!(sides.iter().all(|&side| side == sides[0]), "{step:?}");
}

/// Whether `..., which leaves the 2 at row 3, column 1 at most one wall at its top left corner.`
/// is true, if a link ends so.
fn leaves(fence: &Loop, link: &Link) -> Option<bool> {
    let (_, claim) = link.text.split_once(", which leaves ")?;
    let numbers =
        Vec::from_iter(claim.split([' ', ',']).filter_map(|word| word.parse::<usize>().ok()));
    let cell = if let [_, row, col] = numbers[..] {
        Cell::new(row - 1, col - 1)
    } else {
        link.at.cells[0]
    };
    let sides = ["top", "right", "bottom", "left"].into_iter().zip(cell.walls());
    let pair = Vec::from_iter(sides.filter(|(side, _)| claim.contains(side)));
    let walls = pair.iter().filter(|&&(_, wall)| mark_in(fence, wall) == Mark::Wall).count();
    Some(pair.len() == 2 && amount_in(claim).contains(&walls))
}

/// The numbers of walls that some words allow a pair.
pub fn amount_in(claim: &str) -> &'static [usize] {
    let amounts: [(&str, &[usize]); 6] = [
        ("exactly one", &[1]),
        ("at most one", &[0, 1]),
        ("at least one", &[1, 2]),
        ("two walls or none", &[0, 2]),
        ("two walls", &[2]),
        ("no wall", &[0]),
    ];
    amounts.into_iter().find(|(words, _)| claim.contains(words)).unwrap().1
}
