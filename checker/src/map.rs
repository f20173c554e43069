//! A board of any polygons, as a graph with faces. Where its posts stand plays no part.
//!
//! The formula gives each face a side, inside or outside, and says that a wall is drawn just if its
//! sides differ. That rules out no loop if every loop is the border of some faces, which
//! [`check_faces`](Map::check_faces) shows by counting.

use std::collections::{BTreeMap, BTreeSet};

use crate::var::Var::{self, *};
use crate::var::{NUMBERED, Place};

/// The number of all that lies round the board.
const OUTSIDE: i32 = -1;

pub struct Map {
    neighbours: Vec<BTreeSet<i32>>,
    /// The walls of each cell, and then of each gap.
    faces: Vec<Vec<Var>>,
    /// The faces that have each wall.
    sides: BTreeMap<Var, Vec<i32>>,
}

fn wall(a: i32, b: i32) -> Var {
    Wall(a.min(b), a.max(b))
}

impl Map {
    pub fn new(posts: usize, cells: &[Vec<u32>]) -> Result<Map, String> {
        let mut map = Map {
            neighbours: vec![BTreeSet::new(); posts],
            faces: Vec::new(),
            sides: BTreeMap::new(),
        };
        for (number, cell) in cells.iter().enumerate() {
            let known = BTreeSet::from_iter(cell.iter().filter(|&&post| (post as usize) < posts));
            if known.len() < cell.len().max(3) {
                return Err(format!("its cell {number} is not three or more different posts"));
            }
            let steps = cell.iter().zip(cell.iter().cycle().skip(1));
            for (&a, &b) in steps.clone() {
                map.neighbours[a as usize].insert(b as i32);
                map.neighbours[b as usize].insert(a as i32);
            }
            map.add_face(steps.map(|(&a, &b)| wall(a as i32, b as i32)).collect());
        }
        Ok(map)
    }

    /// The walls must be the map's.
    pub fn add_face(&mut self, walls: Vec<Var>) {
        walls
            .iter()
            .for_each(|&it| self.sides.entry(it).or_default().push(self.faces.len() as i32));
        self.faces.push(walls);
    }

    /// Sets of walls with an even number at each post add up like vectors, in a space of
    /// `walls - posts + parts` dimensions. Each face must be such a set, and they must be so many.
    /// They are independent if no wall has three, and one can get to each from outside across walls.
    /// Then every loop is a sum of faces.
    pub fn check_faces(&self) -> Result<(), String> {
        let is_closed = |walls: &Vec<Var>| {
            let mut odd = BTreeSet::new();
            let ends =
                walls.iter().flat_map(|&it| if let Wall(a, b) = it { [a, b] } else { [0; 2] });
            ends.for_each(|post| _ = odd.insert(post) || odd.remove(&post));
            odd.is_empty()
        };
        let has_two_sides =
            |faces: &Vec<i32>| matches!(faces[..], [_]) || matches!(faces[..], [a, b] if a != b);
        let links =
            (0..).zip(&self.neighbours).flat_map(|(a, all)| all.iter().map(move |&b| [a, b]));
        let crossings =
            self.sides.values().map(|it| [it[0], *it.get(1).unwrap_or(&OUTSIDE)].map(|it| it + 1));
        let posts = self.neighbours.len();
        let holds = self.faces.iter().all(is_closed)
            && self.sides.values().all(has_two_sides)
            && parts(self.faces.len() + 1, crossings) == 1
            && self.faces.len() + posts == self.sides.len() + parts(posts, links);
        holds
            .then_some(())
            .ok_or_else(|| "the cells and the gaps are not those of a flat map".to_owned())
    }

    pub fn posts(&self) -> i32 {
        self.neighbours.len() as i32
    }

    pub fn has(&self, var: Var) -> bool {
        match var {
            // A post of no cell is as good as off the board.
            Visited((NUMBERED, post)) => {
                self.neighbours.get(post as usize).is_some_and(|it| !it.is_empty())
            }
            Inside((NUMBERED, face)) => face != OUTSIDE,
            _ => var == One || self.sides.contains_key(&var),
        }
    }

    pub fn ways(&self, post: i32) -> Vec<(Var, Place)> {
        self.neighbours[post as usize]
            .iter()
            .map(|&far| (wall(post, far), (NUMBERED, far)))
            .collect()
    }

    pub fn walls_round(&self, cell: i32) -> Vec<Var> {
        self.faces[cell as usize].clone()
    }

    /// The higher face comes first.
    pub fn borders(&self) -> Vec<[Var; 3]> {
        let face = |number: Option<&i32>| Inside((NUMBERED, *number.unwrap_or(&OUTSIDE)));
        let border = |(&wall, faces): (&Var, &Vec<i32>)| {
            [wall, face(faces.last()), face(faces.iter().nth_back(1))]
        };
        self.sides.iter().map(border).collect()
    }
}

/// The connected parts of a graph with so many nodes.
fn parts(nodes: usize, links: impl Iterator<Item = [i32; 2]>) -> usize {
    let mut parents = Vec::from_iter(0..nodes);
    for link in links {
        let [a, b] = link.map(|node| {
            let mut node = node as usize;
            while parents[node] != node {
                parents[node] = parents[parents[node]];
                node = parents[node];
            }
            node
        });
        parents[a] = b;
    }
    (0..nodes).filter(|&node| parents[node] == node).count()
}
