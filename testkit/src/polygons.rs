//! Boards of any polygons, and their loops by brute force.

use std::collections::{BTreeMap, BTreeSet};

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::Random;

/// A map as plain lists, as in its JSON form.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygons {
    /// Each `[x, y]`.
    pub posts: Vec<[f64; 2]>,
    /// Each cell's posts, in order round it.
    pub cells: Vec<Vec<usize>>,
    /// One for each cell.
    pub clues: Vec<Option<u8>>,
}

/// The walls of a cell or a loop, each with its lower post first.
fn walls(posts: &[usize]) -> impl Iterator<Item = [usize; 2]> + '_ {
    posts.iter().zip(posts.iter().cycle().skip(1)).map(|(&a, &b)| [a.min(b), a.max(b)])
}

impl Polygons {
    /// A blank map made from so many squares, each cut into triangles or joined to the next or
    /// neither, and some cells left out. So it may have odd loops, gaps, islands, cells that meet
    /// only at a post, and posts of no cell. Its numbering and the sense of its cells are shuffled.
    pub fn random(rng: &mut Random, rows: usize, cols: usize) -> Polygons {
        let across = cols + 1;
        let point = |post: usize| [(post % across) as f64, (post / across) as f64];
        let mut posts = Vec::from_iter((0..(rows + 1) * across).map(point));
        let (cutting, dropping) =
            (*[0.0, 0.3, 0.8].choose(rng).unwrap(), rng.random_range(0.0..0.3));
        let mut cells = Vec::new();
        let mut squares = (0..rows * across).filter(|post| post % across < cols);
        while let Some(a) = squares.next() {
            let (b, c, d) = (a + 1, a + across + 1, a + across);
            match rng.random_bool(cutting).then(|| rng.random_range(0..5)) {
                Some(0 | 1) => cells.extend([vec![a, b, c], vec![a, c, d]]),
                Some(2 | 3) => cells.extend([vec![a, b, d], vec![b, c, d]]),
                Some(_) => {
                    posts.push(point(a).map(|at| at + 0.5));
                    let sides = [[a, b], [b, c], [c, d], [d, a]];
                    cells.extend(sides.map(|[from, to]| vec![from, to, posts.len() - 1]));
                }
                None if b % across < cols && rng.random_ratio(1, 4) => {
                    squares.next();
                    cells.push(vec![a, b, b + 1, c + 1, c, d]);
                }
                None => cells.push(vec![a, b, c, d]),
            }
        }
        cells.shuffle(rng);
        cells.truncate(1 + (1..cells.len()).filter(|_| !rng.random_bool(dropping)).count());
        let mut numbers = Vec::from_iter(0..posts.len());
        numbers.shuffle(rng);
        for cell in &mut cells {
            cell.iter_mut().for_each(|post| *post = numbers[*post]);
            if rng.random() {
                cell.reverse();
            }
        }
        let posts = BTreeMap::from_iter(numbers.into_iter().zip(posts)).into_values().collect();
        Polygons { posts, clues: vec![None; cells.len()], cells }
    }

    /// With each clue of one of its loops shown with chance `density`. It must be small.
    pub fn planted(mut self, rng: &mut Random, density: f64) -> Polygons {
        if let Some(fence) = self.loops().choose(rng) {
            let clues = self.counts(fence).map(|it| rng.random_bool(density).then_some(it));
            self.clues = clues.collect();
        }
        self
    }

    /// With any clue in each cell with chance `density`, so it may have no loop.
    pub fn scattered(mut self, rng: &mut Random, density: f64) -> Polygons {
        let clue = |cell: &Vec<usize>| {
            rng.random_bool(density).then(|| rng.random_range(0..=cell.len() as u8))
        };
        self.clues = self.cells.iter().map(clue).collect();
        self
    }

    /// A map of any of these kinds, small enough for [`loops`](Self::loops).
    pub fn small(rng: &mut Random) -> Polygons {
        let blank = loop {
            let (rows, cols) = (rng.random_range(1..=3), rng.random_range(2..=4));
            let blank = Polygons::random(rng, rows, cols);
            if blank.cells.len() <= 12 {
                break blank;
            }
        };
        let density: f64 = rng.random();
        match rng.random_ratio(1, 4) {
            true => blank.scattered(rng, density / 2.0),
            false => blank.planted(rng, density),
        }
    }

    /// Every loop, in rising order. Each starts at its lowest post and goes on to the lower of that
    /// one's neighbours.
    pub fn loops(&self) -> Vec<Vec<usize>> {
        let mut neighbours = vec![BTreeSet::new(); self.posts.len()];
        for [a, b] in self.cells.iter().flat_map(|cell| walls(cell)) {
            neighbours[a].insert(b);
            neighbours[b].insert(a);
        }
        let neighbours = Vec::from_iter(neighbours.into_iter().map(Vec::from_iter));
        let mut loops = Vec::new();
        (0..self.posts.len()).for_each(|first| extend(&mut vec![first], &neighbours, &mut loops));
        let is_met = |(count, clue): (u8, &Option<u8>)| clue.is_none_or(|clue| clue == count);
        if self.clues.iter().any(Option::is_some) {
            loops.retain(|fence| self.counts(fence).zip(&self.clues).all(is_met));
        }
        loops
    }

    /// How many walls a loop has round each cell.
    fn counts(&self, fence: &[usize]) -> impl Iterator<Item = u8> + use<'_> {
        let own = Vec::from_iter(walls(fence));
        self.cells.iter().map(move |cell| walls(cell).filter(|it| own.contains(it)).count() as u8)
    }
}

/// Finds the loops that start with a path.
fn extend(path: &mut Vec<usize>, neighbours: &[Vec<usize>], loops: &mut Vec<Vec<usize>>) {
    let (first, last) = (path[0], path[path.len() - 1]);
    for &next in &neighbours[last] {
        if next == first && path[1] < last {
            loops.push(path.clone());
        } else if next > first && !path.contains(&next) {
            path.push(next);
            extend(path, neighbours, loops);
            path.pop();
        }
    }
}
