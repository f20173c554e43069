//! Boards of any polygons: a PNG, read back, shows the cells, the clues and the loop where they belong.

use std::collections::HashSet;

use testkit::{Polygons, seeded};
use zombie_fences::draw::{Lesson, Palette, Picture, TextPicture, Walkthrough};
use zombie_fences::{Board, Cell, Map, Mark, Marks, Wall};

use crate::pixels::{BLACK, Image, WHITE};
use crate::texts;

/// At 192 pixels to the inch.
const MARGIN: f64 = 44.0;

/// The colour at each point of a map, in black and white.
fn looks(map: &Map, picture: Picture) -> impl Fn([f64; 2]) -> [u8; 4] + use<> {
    let Image { width, pixels, .. } = Image::of(picture, 192.0);
    let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
        let values = || map.posts().iter().map(|post| post[axis]);
        [values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max)]
    });
    let scale = ((pixels.len() / width) as f64 - 2.0 * MARGIN) / (bottom - top);
    let inset = (width as f64 - scale * (right - left)) / 2.0;
    move |[x, y]| {
        pixels
            [(MARGIN + scale * (y - top)) as usize * width + (inset + scale * (x - left)) as usize]
    }
}

fn middle(map: &Map, wall: Wall) -> [f64; 2] {
    let [a, b] = wall.ends().map(|post| map.posts()[post.number().unwrap()]);
    [(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0]
}

#[test]
fn the_loop_is_drawn_and_its_inside_tinted() {
    let mut triangles = 0;
    for seed in 0..8 {
        let rng = &mut seeded(seed);
        let Polygons { posts, cells, clues } = Polygons::random(rng, 3, 3).planted(rng, 1.0);
        let map = Map::new(posts, cells, clues).unwrap();
        let fence = map.solve().first().unwrap().clone();
        let blank = map.with_clues(vec![None; map.cells().len()]).unwrap();
        let look = looks(&map, Picture::of(&blank).with_loop(Some(&fence)));
        let walls: HashSet<Wall> = fence.walls().collect();
        for wall in map.walls() {
            assert_eq!(look(middle(&map, wall)) == BLACK, walls.contains(&wall), "{seed}: {wall}");
        }
        let inside = map.inside(&fence);
        for (number, cell) in map.cells().iter().enumerate().filter(|(_, it)| it.len() == 3) {
            let mean = [0, 1].map(|i| cell.iter().map(|&it| map.posts()[it][i] / 3.0).sum());
            assert_eq!(look(mean) != WHITE, inside.contains(&Cell::numbered(number)), "{seed}");
            triangles += 1;
        }
    }
    assert!(triangles > 8);
}

#[test]
fn a_gap_is_no_blank_cell_and_marks_are_where_they_belong() {
    let full = Map::from(&Board::blank(3, 3).unwrap());
    let mut cells = full.cells().to_vec();
    cells.remove(4);
    let ring = Map::new(full.posts().to_vec(), cells, vec![None; 8]).unwrap();
    assert_eq!(looks(&full, Picture::of(&full))([1.5, 1.5]), WHITE);
    let walls = Vec::from_iter(ring.walls());
    let marks = Marks::from_iter([(walls[3], Mark::Wall), (walls[9], Mark::Cross)]);
    let look = looks(&ring, Picture::of(&ring).with_marks(&marks));
    assert!(look([1.5, 1.5]) != WHITE && look([0.5, 1.5]) == WHITE);
    for wall in walls {
        let seen = match look(middle(&ring, wall))[0] {
            0 => Some(Mark::Wall),
            1..128 => Some(Mark::Cross),
            128..255 => None,
            255 => panic!("{wall} has no line"),
        };
        assert_eq!(seen, marks.get(wall), "{wall}");
    }
}

#[test]
fn an_island_is_no_part_of_its_gap() {
    let full = Map::from(&Board::blank(5, 5).unwrap());
    let is_moat = |cell: usize| (cell / 5).abs_diff(2).max((cell % 5).abs_diff(2)) == 1;
    let cells = (0..25).filter(|&cell| !is_moat(cell)).map(|cell| full.cells()[cell].clone());
    let castle = Map::new(full.posts().to_vec(), cells.collect(), vec![None; 17]).unwrap();
    let look = looks(&castle, Picture::of(&castle));
    for cell in 0..25 {
        let spot = [(cell % 5) as f64 + 0.3, (cell / 5) as f64 + 0.6];
        assert_eq!(look(spot) != WHITE, is_moat(cell), "{cell}");
    }
}

#[test]
fn every_clue_of_a_large_cell_looks_different() {
    let angles = (0..120).map(|post| f64::from(post) * std::f64::consts::TAU / 120.0);
    let posts = Vec::from_iter(angles.map(|angle| [angle.cos(), angle.sin()]));
    let map = Map::new(posts, vec![(0..120).collect()], vec![None]).unwrap();
    let clues = (0..=12).chain([21, 100, 120]);
    let images = clues.map(|clue| {
        let map = map.with_clues(vec![Some(clue)]).unwrap();
        Image::of(Picture::of(&map), 48.0).pixels
    });
    assert_eq!(images.collect::<HashSet<_>>().len(), 16);
}

#[test]
fn a_map_is_drawn_the_same_at_any_scale_and_place() {
    let board = Board::parse("3-2\n-0-").unwrap();
    let map = Map::from(&board);
    let size = |picture: Picture| (picture.page().width(), picture.page().height().round());
    for (scale, shift) in [(1.0, 0.0), (1e-6, 0.0), (1e6, -1e8)] {
        let posts = map.posts().iter().map(|post| post.map(|it| scale * it + shift));
        let moved = Map::new(posts.collect(), map.cells().to_vec(), map.clues().to_vec()).unwrap();
        assert_eq!(size(Picture::of(&moved)), size(Picture::new(&board)));
        let (svg, squares) = [Picture::of(&moved), Picture::new(&board)]
            .map(|it| it.page().palette(Palette::Mono).to_svg())
            .into();
        let digits =
            |svg: &str| svg.lines().filter(|it| it.contains(r#"width="7""#)).collect::<String>();
        assert!(digits(&svg) == digits(&squares) && !digits(&svg).is_empty(), "{scale}: {svg}");
    }
}

#[test]
fn a_walk_through_prints_the_letters_of_each_step_and_ends_in_the_solution() {
    let (mut letters, mut endings) = (0, 0);
    for seed in 0..6 {
        let rng = &mut seeded(seed);
        let Polygons { posts, cells, clues } = Polygons::random(rng, 3, 3).planted(rng, 0.9);
        let (map, mut marks) = (Map::new(posts, cells, clues).unwrap(), Marks::new());
        let words = |lesson: Lesson| texts(Walkthrough::new([lesson]).sheet().to_svg());
        let explanation = map.query().explain();
        let all = words(Lesson::new(&map, &marks).steps(explanation.steps()));
        endings += usize::from(all.contains(&"The solution".to_owned()));
        for step in explanation.steps() {
            let lesson = Lesson::new(&map, &marks).steps(std::slice::from_ref(step));
            let (shown, text) = (words(lesson), lesson.to_text());
            for label in &step.labels {
                assert_eq!(shown.iter().filter(|&it| *it == label.text).count(), 1, "{shown:?}");
                assert!(text.contains(&label.to_string()), "{text}");
                letters += 1;
            }
            step.marks().for_each(|(wall, mark)| marks.set(wall, Some(mark)));
        }
    }
    assert!(letters > 50 && endings > 0, "{letters}, {endings}");
}

#[test]
fn text_gives_the_loop_and_says_how_to_get_a_picture() {
    let map = Map::from(&Board::parse("4").unwrap());
    let answer = map.solve();
    let text =
        TextPicture::of(&map).with_loop(answer.first()).caption(Some("one")).advice("Draw it.");
    assert_eq!(text.to_string(), "one\nThrough the posts 0 1 3 2\nDraw it.\n");
}
