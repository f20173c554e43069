//! What touches what on a map, worked out once from its polygons.
//!
//! Walls are numbered in the order of their posts. A *face* is a cell, a gap, or all that lies round
//! the board: that is face 0, the cells come next, and then the gaps.

use std::hash::{Hash, Hasher};
use std::ops::Index;

use super::{Map, MapError};
use crate::board::{Post, Wall};

#[derive(Debug)]
pub struct Plan {
    pub points: Vec<[f64; 2]>,
    pub cells: Vec<Vec<usize>>,
    /// Each wall's posts, the lower first; and its faces.
    pub ends: Vec<[u32; 2]>,
    pub sides: Vec<[u32; 2]>,
    /// Each post's walls in order round it, with the post at the far end.
    pub ways: Lists<(u32, u32)>,
    /// Each face's walls. A cell's are in order: the first joins its first two posts.
    pub rims: Lists<u32>,
    /// Each post's colour, if they can have two with no wall between posts of the same.
    pub colours: Option<Vec<bool>>,
}

impl Plan {
    /// The walls, but no faces yet, and the ways in no order: those are for the survey.
    pub(super) fn new(points: Vec<[f64; 2]>, cells: Vec<Vec<usize>>) -> Result<Plan, MapError> {
        check_numbers(&points, &cells)?;
        let steps = cells.iter().flat_map(|posts| round(posts));
        let mut ends = Vec::from_iter(steps.map(|[a, b]| [a.min(b) as u32, a.max(b) as u32]));
        ends.sort_unstable();
        ends.dedup();
        let both_ways = (0..).zip(&ends).flat_map(|(id, &[a, b])| [(a, (id, b)), (b, (id, a))]);
        let ways = Lists::new(points.len(), both_ways);
        if let Some(post) = (0..ways.len()).find(|&post| ways[post].len() > Map::MAX_SPOKES) {
            let cell = cell_at(&cells, post).expect("its walls are a cell's");
            return Err(MapError::Spokes { cell, post, walls: ways[post].len() });
        }
        Ok(Plan {
            points,
            cells,
            ends,
            sides: Vec::new(),
            ways,
            rims: Lists::default(),
            colours: None,
        })
    }

    /// Completes it, given each wall's sides and the number of faces.
    pub(super) fn with_faces(mut self, sides: Vec<[u32; 2]>, faces: usize) -> Plan {
        let mut rims = Vec::with_capacity(2 * sides.len());
        for (face, posts) in (Plan::face_of(0) as u32..).zip(&self.cells) {
            rims.extend(round(posts).map(|[a, b]| (face, self.between(a, b) as u32)));
        }
        let cells = Plan::face_of(0) as u32..Plan::face_of(self.cells.len()) as u32;
        let all = (0..).zip(&sides).flat_map(|(wall, faces)| faces.map(|face| (face, wall)));
        rims.extend(all.filter(|(face, _)| !cells.contains(face)));
        (self.rims, self.sides) = (Lists::new(faces, rims.into_iter()), sides);
        Plan { colours: self.colour(), ..self }
    }

    pub const fn face_of(cell: usize) -> usize {
        cell + 1
    }

    pub fn wall(&self, wall: usize) -> Wall {
        let [a, b] = self.ends[wall].map(|post| Post::numbered(post as usize));
        Wall::between(a, b).expect("a wall has two posts")
    }

    /// The number of a wall, if the map has it.
    pub fn find(&self, wall: Wall) -> Option<usize> {
        self.ends.binary_search(&wall.numbers()?).ok()
    }

    /// For each face, whether it is inside a loop of these walls.
    pub fn shade(&self, is_drawn: impl Fn(usize) -> bool) -> Vec<bool> {
        let (mut shades, mut pending) = (vec![None; self.rims.len()], vec![(0, false)]);
        while let Some((face, is_inside)) = pending.pop() {
            if shades[face].is_none() {
                shades[face] = Some(is_inside);
                pending.extend(self.rims[face].iter().map(|&wall| {
                    let [near, far] = self.sides[wall as usize];
                    ((near ^ far) as usize ^ face, is_inside ^ is_drawn(wall as usize))
                }));
            }
        }
        shades.into_iter().map(|shade| shade == Some(true)).collect()
    }

    /// The number of the wall between two posts of a cell, one after the other.
    pub(super) fn between(&self, a: usize, b: usize) -> usize {
        self.ends.partition_point(|&it| it < [a.min(b) as u32, a.max(b) as u32])
    }

    fn colour(&self) -> Option<Vec<bool>> {
        let mut colours = vec![None; self.points.len()];
        for root in 0..colours.len() {
            let mut pending = Vec::from_iter(colours[root].is_none().then_some((root, false)));
            while let Some((post, colour)) = pending.pop() {
                match colours[post].replace(colour) {
                    None => {
                        pending.extend(self.ways[post].iter().map(|it| (it.1 as usize, !colour)))
                    }
                    Some(other) if other != colour => return None,
                    Some(_) => {}
                }
            }
        }
        colours.into_iter().collect()
    }
}

/// The points are finite, so equality is reflexive.
impl Eq for Plan {}

impl PartialEq for Plan {
    fn eq(&self, other: &Plan) -> bool {
        self.points == other.points && self.cells == other.cells
    }
}

impl Hash for Plan {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cells.hash(state);
    }
}

/// Each post with the next, and the last with the first.
pub(super) fn round(posts: &[usize]) -> impl Iterator<Item = [usize; 2]> + '_ {
    posts.iter().zip(posts.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
}

/// The first cell that has a post.
pub(super) fn cell_at(cells: &[Vec<usize>], post: usize) -> Option<usize> {
    cells.iter().position(|posts| posts.contains(&post))
}

fn check_numbers(points: &[[f64; 2]], cells: &[Vec<usize>]) -> Result<(), MapError> {
    let posts = points.len();
    if !(1..=Map::MAX_CELLS).contains(&cells.len()) {
        return Err(MapError::Cells { cells: cells.len() });
    } else if posts > Map::MAX_POSTS {
        return Err(MapError::Posts { posts });
    }
    let mut last_named_by = vec![usize::MAX; posts];
    for (cell, own) in cells.iter().enumerate() {
        if !(3..=Map::MAX_SIDES).contains(&own.len()) {
            return Err(MapError::Sides { cell, sides: own.len() });
        }
        for &post in own {
            let last = last_named_by.get_mut(post);
            if std::mem::replace(last.ok_or(MapError::NoSuchPost { cell, post, posts })?, cell)
                == cell
            {
                return Err(MapError::Repeat { cell, post });
            }
        }
    }
    let is_in_range = |it: &f64| *it == 0.0 || Map::COORDINATES.contains(&it.abs());
    match points.iter().position(|point| !point.iter().all(is_in_range)) {
        Some(post) => Err(MapError::OutOfRange { cell: cell_at(cells, post), post }),
        None => Ok(()),
    }
}

/// Many short lists in one array.
#[derive(Debug, Default)]
pub struct Lists<T> {
    /// Where each list starts, and then where the last ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// From items, each with the number of its list. They keep their order.
    fn new(lists: usize, entries: impl Iterator<Item = (u32, T)> + Clone) -> Lists<T> {
        let mut starts = vec![0_u32; lists + 1];
        entries.clone().for_each(|(list, _)| starts[list as usize + 1] += 1);
        (0..lists).for_each(|list| starts[list + 1] += starts[list]);
        let (mut items, mut next) = (vec![T::default(); starts[lists] as usize], starts.clone());
        for (list, item) in entries {
            items[next[list as usize] as usize] = item;
            next[list as usize] += 1;
        }
        Lists { starts, items }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn list_mut(&mut self, list: usize) -> &mut [T] {
        &mut self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
