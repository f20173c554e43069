//! Boards of any polygons: the verifier, and the questions that search, against brute force.

use testkit::rand::Rng;
use testkit::rand::seq::IndexedRandom;
use testkit::{Polygons, seeded};
use zombie_fences::{Loop, LoopError, Map, Mark, Marks, Post, Solution, Wall};

pub fn map_of(Polygons { posts, cells, clues }: &Polygons) -> Map {
    Map::new(posts.clone(), cells.clone(), clues.clone()).unwrap()
}

fn numbered(posts: &[usize]) -> Vec<Post> {
    posts.iter().copied().map(Post::numbered).collect()
}

/// A small map, in one case of three with some marks, and all the loops that agree with them.
pub fn small_case(seed: u64) -> (Map, Marks, Vec<Loop>) {
    let rng = &mut seeded(seed);
    let polygons = Polygons::small(rng);
    let map = map_of(&polygons);
    let walls = Vec::from_iter(map.walls());
    let marked = walls.choose_multiple(rng, if seed.is_multiple_of(3) { 2 } else { 0 });
    let marks =
        Marks::from_iter(marked.map(|&it| (it, [Mark::Wall, Mark::Cross][rng.random_range(0..2)])));
    let loops = polygons.loops().into_iter().map(|posts| map.verify(numbered(&posts)).unwrap());
    let agrees = |fence: &Loop| {
        marks.iter().all(|(wall, mark)| fence.walls().any(|it| it == wall) == (mark == Mark::Wall))
    };
    let loops = loops.filter(agrees).collect();
    (map, marks, loops)
}

#[test]
fn the_search_finds_just_the_loops_of_the_brute_force() {
    let mut odd = 0;
    for seed in 0..400 {
        let (map, marks, loops) = small_case(seed);
        let query = map.query().marks(&marks).unwrap();
        let mut found = Vec::from_iter(query.loops().map(Result::unwrap));
        found.sort();
        assert_eq!(found, loops, "seed {seed}");
        match query.solve() {
            Solution::NoLoop => assert_eq!(loops, [], "seed {seed}"),
            Solution::Unique(only) => assert_eq!(loops, [only], "seed {seed}"),
            Solution::Multiple(a, b) => assert!(a != b && loops.contains(&a) && loops.contains(&b)),
            limit => panic!("{limit:?}"),
        }
        let shared =
            |wall: Wall| match loops.iter().filter(|it| it.walls().any(|it| it == wall)).count() {
                0 => Some((wall, Mark::Cross)),
                uses => (uses == loops.len()).then_some((wall, Mark::Wall)),
            };
        let expected = (!loops.is_empty()).then(|| map.walls().filter_map(shared).collect());
        assert_eq!(query.shared_marks().unwrap(), expected, "seed {seed}");
        odd += loops.iter().filter(|fence| fence.length() % 2 == 1).count();
    }
    assert!(odd > 1000);
}

#[test]
fn the_verifier_names_what_is_wrong() {
    let posts = vec![[0.0, 0.0], [2.0, 0.0], [1.0, 2.0], [3.0, 2.0]];
    let map = Map::new(posts, vec![vec![0, 1, 2], vec![1, 3, 2]], vec![Some(3), None]).unwrap();
    let complaint = |posts: &[usize]| map.verify(numbered(posts)).unwrap_err().to_string();
    assert_eq!(map.verify(numbered(&[2, 1, 0])).unwrap().posts(), numbered(&[0, 1, 2]));
    assert_eq!(complaint(&[0, 1]), "a loop has at least 3 posts");
    assert_eq!(complaint(&[0, 1, 4]), "post 4 is off the board");
    assert_eq!(complaint(&[0, 1, 2, 1]), "the loop visits post 1 twice");
    assert_eq!(complaint(&[0, 1, 3]), "no wall joins post 3 and post 0");
    assert_eq!(complaint(&[0, 1, 3, 2]), "the clue at cell 0 asks for 3 walls and has 2");
    let square = [(0, 0), (0, 1), (0, 2)].map(|(row, col)| Post::new(row, col));
    assert_eq!(map.verify(square.to_vec()), Err(LoopError::OffBoard(square[0])));
}
