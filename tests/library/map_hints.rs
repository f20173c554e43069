//! Faults, steps and grades on maps: against every loop, and against the same squares as a board.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use testkit::rand::Rng;
use testkit::rand::seq::IndexedRandom;
use testkit::{Polygons, seeded};
use zombie_fences::{
    Cell, Fault, Grade, Hint, Label, Limits, Link, Loop, Map, Mark, Marks, Mistake, Place, Post,
    Recipe, Shade, Step, Technique, Tiling, Verdict, Wall,
};

use crate::case::mark_in;
use crate::maps::{map_of, small_case};
use crate::steps::{amount_in, assert_shades_hold, take};

/// Small maps, and some with a cell or a post of 9 to 20 sides.
pub fn cases(count: u64) -> impl Iterator<Item = (Map, Marks, Vec<Loop>)> {
    let large = (0..count / 10).map(|seed| {
        let (rng, sides) = (&mut seeded(seed), [9, 12, 16, 17, 20][seed as usize % 5]);
        let blank = if seed % 2 == 0 { wheel(sides) } else { rosette(sides) };
        let map = map_of(&blank.planted(rng, 0.6));
        let loops = map.query().loops().map(Result::unwrap).collect();
        (map, Marks::new(), loops)
    });
    (0..count).map(small_case).chain(large)
}

fn circle(posts: usize, radius: f64) -> impl Iterator<Item = [f64; 2]> {
    let angles = (0..posts).map(move |post| TAU * post as f64 / posts as f64);
    angles.map(move |angle| [radius * angle.cos(), radius * angle.sin()])
}

/// Triangles round one post.
fn wheel(spokes: usize) -> Polygons {
    let cells = Vec::from_iter((0..spokes).map(|post| vec![post, (post + 1) % spokes, spokes]));
    let posts = circle(spokes, 1.0).chain([[0.0; 2]]).collect();
    Polygons { posts, clues: vec![None; spokes], cells }
}

/// One cell, and round it others that each share two or three of its sides.
fn rosette(sides: usize) -> Polygons {
    let starts = Vec::from_iter((0..sides - 1).step_by(3).chain([sides]));
    let petals = starts.windows(2).map(|ends| {
        let outer = [ends[1], ends[0]].map(|post| sides + post % sides);
        (ends[0]..=ends[1]).map(|post| post % sides).chain(outer).collect()
    });
    let cells = Vec::from_iter(petals.chain([(0..sides).collect()]));
    let posts = circle(sides, 1.0).chain(circle(sides, 4.0)).collect();
    Polygons { posts, clues: vec![None; cells.len()], cells }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic() && letter != '\'')
}

/// Some texts use all the labels, and have one for each place that they name.
fn assert_labelled(texts: &[&str], labels: &[Label]) {
    let letters = BTreeSet::from_iter(labels.iter().map(|label| &*label.text));
    let places = BTreeSet::from_iter(labels.iter().map(|label| label.place));
    assert_eq!([letters.len(), places.len()], [labels.len(); 2]);
    let text = texts.join(" ");
    assert!(letters.iter().all(|letter| words(&text).any(|word| word == *letter)), "{text}");
    assert!(!text.contains(['{', '}']) && !text.contains("row "), "{text}");
    let mut named = words(&text).filter(|word| word.len() == 1 && !["a", "A"].contains(word));
    assert!(named.all(|word| letters.contains(word)), "{text}");
}

fn texts(step: &Step) -> Vec<&str> {
    let parts = step.given.iter().chain(&step.chain).flat_map(texts);
    let mut links = Vec::from_iter(&step.links);
    let mut all = Vec::from_iter(parts.chain([&*step.text]));
    while let Some(link) = links.pop() {
        links.extend(&link.links);
        all.push(&link.text);
    }
    all
}

/// The walls that some words name, as `a-b`.
fn walls_in(text: &str, labels: &[Label]) -> Vec<Wall> {
    let pairs = text.split([' ', ',', '.', ':']).filter_map(|word| word.split_once('-'));
    let wall = |(a, b)| Wall::between(post_of(a, labels)?, post_of(b, labels)?);
    pairs.filter_map(wall).collect()
}

fn post_of(letter: &str, labels: &[Label]) -> Option<Post> {
    let label = labels.iter().find(|label| label.text == letter)?;
    if let Place::Post(post) = label.place { Some(post) } else { None }
}

/// Checks what a step says of sides and corners. Gives the number of links that spoke of a pair.
fn assert_says_true(map: &Map, loops: &[Loop], step: &Step) -> usize {
    assert_labelled(&texts(step), &step.labels);
    let concluded = step.conclusions().walls;
    let (_, upshot) = step.text.rsplit_once(" so ").unwrap_or_default();
    let named = walls_in(upshot, &step.labels);
    assert!(named.iter().all(|wall| concluded.contains(wall)), "{step:?}");
    if !step.chain.is_empty() {
        return 0;
    }
    loops.iter().for_each(|fence| assert_shades_hold(&map.inside(fence), step));
    let claims = step.links.iter().filter_map(|it| Some((it, it.text.split_once(" leaves ")?.1)));
    let check = |(link, claim): (&Link, &str)| {
        let named = step.labels.iter().find(|it| claim.contains(&format!("cell {} ", it.text)));
        let cell = named.map_or_else(|| Place::Cell(link.at.cells[0]), |label| label.place);
        let Place::Cell(cell) = cell else { panic!("{claim}") };
        let posts = Vec::from_iter(
            map.cells()[cell.number().unwrap()].iter().map(|&it| Post::numbered(it)),
        );
        let sides = Vec::from_iter(Marks::along(&posts).iter().map(|(wall, _)| wall));
        let mut pair = walls_in(claim, &step.labels);
        if let Some((_, corner)) = claim.split_once("corner ") {
            let post = post_of(corner.trim_end_matches('.'), &step.labels).unwrap();
            pair.extend(sides.iter().filter(|side| side.ends().contains(&post)));
        }
        assert!(pair.len() == 2 && pair.iter().all(|it| sides.contains(it)), "{claim}");
        for fence in loops {
            let walls = pair.iter().filter(|&&wall| mark_in(fence, wall) == Mark::Wall);
            assert!(amount_in(claim).contains(&walls.count()), "{claim} in {step:?}");
        }
    };
    claims.map(check).count()
}

#[test]
fn every_step_holds_in_every_loop() {
    let (mut used, mut pairs) = (BTreeSet::new(), 0);
    for (map, mut marks, loops) in cases(400) {
        let query = map.query().marks(&marks).unwrap();
        let explanation = query.explain();
        assert_eq!(explanation.grade(), query.grade().unwrap().grade(), "{map:?}");
        for step in explanation.steps() {
            take(&map, step, &mut marks);
            pairs += assert_says_true(&map, &loops, step);
            used.insert(step.technique);
        }
        for fence in &loops {
            assert!(marks.iter().all(|(wall, mark)| mark_in(fence, wall) == mark), "{map:?}");
        }
        assert!(loops.len() != 1 || marks.iter().count() == map.walls().count(), "{map:?}");
    }
    let hard = [Technique::Colouring, Technique::ClueColouring, Technique::Bottleneck];
    assert!(used.len() >= 12 && used.is_superset(&hard.into()) && pairs > 100, "{used:?}, {pairs}");
}

#[test]
fn hints_lead_to_all_that_the_loops_share() {
    for (index, (map, mut marks, loops)) in cases(120).enumerate() {
        let last = loop {
            let query = map.query().marks(&marks).unwrap();
            let hint = if index % 2 == 0 { query.hint() } else { query.hint_until_wall() };
            if hint.steps().is_empty() {
                break hint;
            }
            for step in hint.steps() {
                take(&map, step, &mut marks);
                assert_says_true(&map, &loops, step);
            }
        };
        match last {
            Hint::Solved(fence) => assert!(loops.contains(&fence), "{map:?}"),
            Hint::Multiple(first, _) => {
                let is_shared =
                    |&(wall, mark): &_| loops.iter().all(|it| mark_in(it, wall) == mark);
                let shared =
                    map.walls().map(|wall| (wall, mark_in(&first, wall))).filter(is_shared);
                assert_eq!(marks, shared.collect(), "{map:?}");
            }
            _ => assert_eq!(loops, [], "{map:?}"),
        }
    }
}

#[test]
fn squares_have_their_grade_as_a_map_but_for_the_patterns_of_squares() {
    for (seed, &grade) in (0..24).zip(Grade::ALL.iter().cycle()) {
        let board = Recipe::new(5, 6).grade(grade).generate(seed, &Limits::new()).unwrap().board;
        let as_map = Map::from(&board).query().grade().unwrap().grade().unwrap();
        let steps = board.query().explain();
        let has_threes = steps.steps().iter().any(|it| it.technique == Technique::AdjacentThrees);
        assert!(as_map >= grade && (has_threes || as_map <= grade.max(Grade::Medium)), "{board:?}");
    }
}

#[test]
fn a_line_into_a_hexagon_is_easy_once_a_cross_leaves_one_side_to_spare() {
    let mut map = Tiling::Hexagons.map(3, 3).unwrap();
    map.set_clue(4, Some(4)).unwrap();
    assert_eq!(map.cells()[4], [9, 8, 17, 18, 19, 14]);
    let wall = |[a, b]: [usize; 2]| Wall::between(Post::numbered(a), Post::numbered(b)).unwrap();
    let marks = Marks::from_iter([(wall([3, 9]), Mark::Wall), (wall([18, 19]), Mark::Cross)]);
    let explanation = map.query().marks(&marks).unwrap().explain();
    let step = &explanation.steps()[0];
    assert_eq!(step.technique, Technique::Corner);
    assert_eq!(step.walls, [[8, 17], [14, 19], [17, 18]].map(wall));
    assert_eq!(step.premises.walls, [[3, 9], [18, 19]].map(wall));
}

fn assert_faults_labelled(faults: &[Fault]) {
    faults.iter().for_each(|fault| assert_labelled(&[&fault.text], &fault.labels));
    let all = Vec::from_iter(faults.iter().flat_map(|fault| &fault.labels));
    assert!(all.iter().all(|a| all.iter().all(|b| (a.text == b.text) == (a.place == b.place))));
}

#[test]
fn verdicts_and_mistakes_agree_with_the_brute_force() {
    let mut kinds = BTreeSet::new();
    for seed in (0..900).filter(|seed| seed % 3 != 0) {
        let ((map, _, loops), rng) = (small_case(seed), &mut seeded(seed));
        let (walls, mut marks) = (Vec::from_iter(map.walls()), Marks::new());
        for cell in map.cells().choose_multiple(rng, seed as usize / 3 % 3) {
            let border = Marks::along(&Vec::from_iter(cell.iter().map(|&it| Post::numbered(it))));
            border.iter().for_each(|(wall, mark)| marks.set(wall, marks.get(wall).xor(Some(mark))));
        }
        for &wall in walls.choose_multiple(rng, seed as usize % 4) {
            marks.set(wall, Some([Mark::Wall, Mark::Cross][rng.random_range(0..2)]));
        }
        let cell = Cell::numbered(rng.random_range(0..map.cells().len()));
        let shades = Vec::from_iter((seed % 5 == 0).then_some((cell, Shade::Inside)));
        let agrees = |fence: &&Loop| {
            marks.iter().all(|(wall, mark)| mark_in(fence, wall) == mark)
                && (shades.is_empty() || map.inside(fence).contains(&cell))
        };
        let is_right = loops.iter().any(|fence| agrees(&fence));
        let query = map.query().marks(&marks).unwrap().shades(&shades).unwrap();
        let (verdict, mistake) = (query.check(), query.mistake(&[]).unwrap());
        match &verdict {
            Verdict::Solved(fence) => assert_eq!(query.glance().solution.as_ref(), Some(fence)),
            _ => assert_eq!(verdict == Verdict::Unfinished, is_right, "seed {seed}"),
        }
        assert_eq!(mistake == Mistake::Right, is_right, "seed {seed}");
        assert!(verdict.faults().starts_with(&query.glance().faults), "seed {seed}");
        [verdict.faults(), mistake.faults()].into_iter().for_each(assert_faults_labelled);
        kinds.extend(verdict.faults().iter().map(|fault| fault.kind));
    }
    assert_eq!(kinds.len(), 9, "{kinds:?}");
}

#[test]
fn a_list_of_posts_has_its_faults_named() {
    let posts = vec![[0.0, 0.0], [2.0, 0.0], [1.0, 2.0], [3.0, 2.0]];
    let map = Map::new(posts, vec![vec![0, 1, 2], vec![1, 3, 2]], vec![Some(3), None]).unwrap();
    let check = |posts: &[usize]| {
        map.check_loop(&Vec::from_iter(posts.iter().map(|&it| Post::numbered(it))))
    };
    let said = |posts| Vec::from_iter(check(posts).faults().iter().map(Fault::to_string));
    assert!(matches!(check(&[2, 1, 0]), Verdict::Solved(_)));
    assert_eq!(said(&[0, 1]), ["malformed: a loop has at least 3 posts, and this has 2 posts"]);
    assert_eq!(said(&[0, 1, 4]), ["malformed: post 4 is off the board"]);
    let broken = "loose end: the loop breaks off at post a, and goes on at post b";
    assert_eq!(said(&[0, 1, 3]), ["wrong count: the 3 in cell A has 1 wall", broken]);
}
