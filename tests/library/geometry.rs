//! The checks of `Map::new` against a comparison of every pair, and the named tilings and shapes.

use std::collections::BTreeSet;

use testkit::rand::Rng;
use testkit::rand::seq::IndexedRandom;
use testkit::{Polygons, Random};
use zombie_fences::format::Reader;
use zombie_fences::{Map, MapError, Post, Shape, Tiling};

type Point = [i64; 2];

fn blank(posts: &[[f64; 2]], cells: &[Vec<usize>]) -> Result<Map, MapError> {
    Map::new(posts.to_vec(), cells.to_vec(), vec![None; cells.len()])
}

fn steps(posts: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    posts.iter().zip(posts.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
}

fn bend(a: Point, b: Point, c: Point) -> i64 {
    ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).signum()
}

/// By the walls that a ray from the point meets. The point is on none.
fn encloses(points: &[Point], posts: &[usize], at: Point) -> bool {
    let is_met = |&[a, b]: &[Point; 2]| {
        (a[1] > at[1]) != (b[1] > at[1]) && bend(a, b, at) == (b[1] - a[1]).signum()
    };
    steps(posts).map(|step| step.map(|post| points[post])).filter(is_met).count() % 2 == 1
}

/// Posts stand at multiples of this, so that there are whole points very near to any wall.
const FINE: i64 = 2000;

/// Points just to each side of the middle of each of a cell's walls.
fn beside(points: &[Point], cell: &[usize]) -> Vec<Point> {
    let both = |[a, b]: [Point; 2]| {
        let across = [(a[1] - b[1]) / FINE, (b[0] - a[0]) / FINE];
        [-1, 1].map(|side| [0, 1].map(|i| (a[i] + b[i]) / 2 + side * across[i]))
    };
    steps(cell).flat_map(|step| both(step.map(|post| points[post]))).collect()
}

/// Whether an error is true of the polygons; for `None`, whether no error is.
fn is_true(error: Option<&MapError>, points: &[Point], cells: &[Vec<usize>]) -> bool {
    let is_over = |[a, b]: [usize; 2], post: usize| {
        let [a, b, at] = [a, b, post].map(|post| points[post]);
        bend(a, b, at) == 0 && a.min(b) < at && at < a.max(b)
    };
    let parts = |[a, b]: [usize; 2], ends: [usize; 2]| {
        ends.map(|end| bend(points[a], points[b], points[end])).iter().product::<i64>() < 0
    };
    let overlap = |a: usize, b: usize| {
        let near = [a, b].into_iter().flat_map(|cell| beside(points, &cells[cell]));
        a != b && { near }.any(|at| [a, b].iter().all(|&it| encloses(points, &cells[it], at)))
    };
    let has = |cell: usize, [a, b]: [usize; 2]| {
        steps(&cells[cell]).any(|it| it == [a, b] || it == [b, a])
    };
    match error {
        Some(&MapError::SamePoint { cell, post, other, .. }) => {
            cells[cell].contains(&post) && post != other && points[post] == points[other]
        }
        Some(&MapError::Flat { cell, .. }) => {
            let [a, b] = [0, 1].map(|place| points[cells[cell][place]]);
            cells[cell].iter().all(|&post| bend(a, b, points[post]) == 0)
        }
        Some(&MapError::OverPost { cell, wall, post, other, .. }) => {
            has(cell, wall) && cells[other].contains(&post) && is_over(wall, post)
        }
        Some(&MapError::Crossing { cell, wall, other, other_wall, .. }) => {
            has(cell, wall)
                && has(other, other_wall)
                && parts(wall, other_wall)
                && parts(other_wall, wall)
        }
        Some(&MapError::Overlap { cell, other, .. }) => overlap(cell, other),
        Some(_) => false,
        None => {
            let walls = Vec::from_iter(cells.iter().flat_map(|cell| steps(cell)));
            let posts = BTreeSet::from_iter(cells.concat());
            BTreeSet::from_iter(posts.iter().map(|&post| points[post])).len() == posts.len()
                && !walls.iter().any(|&wall| posts.iter().any(|&post| is_over(wall, post)))
                && !walls.iter().any(|&a| walls.iter().any(|&b| parts(a, b) && parts(b, a)))
                && !(0..cells.len()).any(|a| (0..a).any(|b| overlap(a, b)))
        }
    }
}

/// Cells thrown on a small grid one by one, so that they touch in every way. Each stays if the map
/// is then right. Every verdict is checked, and its kind noted.
fn thrown(rng: &mut Random, kinds: &mut BTreeSet<String>) -> (Vec<Point>, Option<Map>) {
    let side = rng.random_range(3..8);
    let mut points =
        Vec::from_iter((0..side * side).map(|at| [at % side * FINE, at / side * FINE]));
    points.push(points[0]);
    let posts = Vec::from_iter(points.iter().map(|point| point.map(|it| it as f64)));
    let (mut cells, mut map) = (Vec::<Vec<usize>>::new(), None);
    for _ in 0..60 {
        let (centre, reach) =
            (*points.choose(rng).unwrap(), *[1, 1, 2, 9].choose(rng).unwrap() * FINE);
        let is_near = |post: &usize| (0..2).all(|i| (points[*post][i] - centre[i]).abs() <= reach);
        let (near, sides) =
            (Vec::from_iter((0..points.len()).filter(is_near)), *[3, 3, 4, 5].choose(rng).unwrap());
        cells.push(near.choose_multiple(rng, sides).copied().collect());
        let made = blank(&posts, &cells);
        assert!(is_true(made.as_ref().err(), &points, &cells), "{points:?} {cells:?}: {made:?}");
        match made {
            Ok(made) => map = Some(made),
            Err(error) => {
                kinds.extend(format!("{error:?}").split(' ').next().map(str::to_owned));
                cells.pop();
            }
        }
    }
    (points, map)
}

#[test]
fn every_verdict_is_true_and_every_loop_encloses_the_right_cells() {
    let (mut rng, mut kinds) = (testkit::seeded(1), BTreeSet::new());
    for _ in 0..100 {
        let (points, Some(map)) = thrown(&mut rng, &mut kinds) else { continue };
        let (posts, cells, clues) =
            (map.posts().to_vec(), map.cells().to_vec(), map.clues().to_vec());
        let within = |cell: &Vec<usize>| {
            beside(&points, cell).into_iter().find(|&at| encloses(&points, cell, at)).unwrap()
        };
        let centres = Vec::from_iter(cells.iter().map(within));
        for fence in (Polygons { posts, cells, clues }).loops().choose_multiple(&mut rng, 20) {
            let verified = map.verify(fence.iter().copied().map(Post::numbered).collect()).unwrap();
            let expected =
                (0..centres.len()).filter(|&cell| encloses(&points, fence, centres[cell]));
            assert!(
                map.inside(&verified).iter().filter_map(|cell| cell.number()).eq(expected),
                "{map:?}"
            );
        }
    }
    assert_eq!(Vec::from_iter(kinds), ["Crossing", "Flat", "OverPost", "Overlap", "SamePoint"]);
}

fn shape(picture: &str) -> Shape {
    Reader::new(picture.replace('/', "\n").as_bytes()).shape().unwrap()
}

#[test]
fn an_island_in_a_gap_is_inside_a_loop_round_the_gap() {
    let map =
        Tiling::Squares.map(5, 5).unwrap().cut(&shape("#####/#...#/#.#.#/#...#/#####")).unwrap();
    let clues = (0..17).map(|cell| Some(u8::from(![0, 4, 8, 12, 16].contains(&cell))));
    let map = map.with_clues(clues.collect()).unwrap();
    let inside = map.inside(map.solve().first().unwrap());
    assert_eq!(Vec::from_iter(inside.iter().map(|cell| cell.number())), [Some(8)]);
}

#[test]
fn the_last_bit_decides_on_which_side_of_a_wall_a_post_is() {
    let with_tip = |y: f64| {
        let posts = [[0.0, 0.0], [24.0, 24.0], [24.0, 0.0], [0.1, y], [0.0, 24.0], [1.0, 24.0]];
        blank(&posts, &[vec![0, 1, 2], vec![3, 4, 5]])
    };
    assert!(with_tip(0.1_f64.next_up()).is_ok());
    assert!(matches!(with_tip(0.1), Err(MapError::OverPost { cell: 0, post: 3, .. })));
    assert!(matches!(
        with_tip(0.1_f64.next_down()),
        Err(MapError::Crossing { cell: 1, other: 0, .. })
    ));
}

/// Rounding must make one post of the corners that meet, however far out. The posts' x depends on
/// little but the column, and y on the row, so two strips try every value.
#[test]
fn tilings_have_no_cracks_and_know_their_size() {
    let small = (1..=5).flat_map(|rows| (1..=5).map(move |cols| (rows, cols)));
    for &tiling in Tiling::ALL {
        for (rows, cols) in small.clone().chain([(3, 512), (512, 3)]) {
            let Ok(map) = tiling.map(rows, cols) else {
                assert_eq!((tiling, rows, cols), (Tiling::Cairo, 1, 1));
                continue;
            };
            let lengths = map.cells().iter().flat_map(|cell| steps(cell)).map(|step| {
                let [a, b] = step.map(|post| map.posts()[post]);
                (a[0] - b[0]).hypot(a[1] - b[1])
            });
            assert!((lengths.fold(f64::NAN, f64::min) - 1.0).abs() < 0.002, "{tiling}");
            if rows.min(cols) > 2 {
                let euler = map.posts().len() + map.cells().len() - map.walls().count();
                assert_eq!((euler, map.tiling()), (1, Some((tiling, rows, cols))));
            }
        }
    }
}

#[test]
fn a_tiling_past_the_limits_is_refused() {
    for (rows, cols) in [(0, 1), (1, 513), (usize::MAX, usize::MAX)] {
        assert!(matches!(Tiling::Hexagons.map(rows, cols), Err(MapError::Size { .. })));
    }
    assert!(matches!(Tiling::Kites.map(210, 210), Err(MapError::Cells { cells: 264_600, .. })));
}

#[test]
fn a_post_of_too_many_walls_is_refused() {
    let fan = |walls: usize| {
        let rim = (0..walls).map(|x| [x as f64, 1.0]);
        let cells = Vec::from_iter((1..walls).map(|post| vec![post - 1, post, walls]));
        blank(&Vec::from_iter(rim.chain([[0.0, 0.0]])), &cells)
    };
    assert!(fan(4096).is_ok());
    let error = fan(4097).unwrap_err();
    assert_eq!(error.to_string(), "cell 0 has post 4097, where 4097 walls meet: the most is 4096");
    assert_eq!(error.cell(), Some(0));
}

#[test]
fn a_symmetric_shape_cuts_a_symmetric_board_evenly() {
    let heart = shape(".##..##./########/########/.######./..####../...##...");
    for (tiling, cols) in [(Tiling::Squares, 12), (Tiling::Hexagons, 11), (Tiling::Triangles, 7)] {
        let whole = tiling.map(8, cols).unwrap();
        let (cut, width) = (
            whole.cut(&heart).unwrap(),
            whole.posts().iter().fold(0.0, |most, it| it[0].max(most)),
        );
        assert!(cut.cells().len() < whole.cells().len() * 4 / 5);
        assert!(
            cut.posts().iter().all(|&[x, y]| cut.posts().contains(&[width - x, y])),
            "{tiling}"
        );
    }
    assert_eq!(Tiling::Squares.map(1, 1).unwrap().cut(&shape("#.#")), Err(MapError::AllCutAway));
}
