//! The layout of a map: typed ids over the arrays of its plan.
//!
//! A post, a wall and a face have the plan's numbers. There are as many sites as the most numerous
//! of them needs, and the ids that are left over are the margin.

use super::Grid;
use super::even::Parity;
use super::layout::{ByCell, CellId, Id, Layout, PostId, WallId};
use super::topology::{Tiled, Topology};
use crate::board::{BoardRef, Cell, Map, Plan, Post, Wall};

#[derive(Clone, Copy, Debug)]
pub struct Planar<'a>(&'a Plan);

#[inline(always)]
fn id<I: Id>(number: u32) -> I {
    I::from_index(number as usize)
}

impl<'m> Tiled for &'m Map {
    type Layout = Planar<'m>;

    fn layout(self) -> Planar<'m> {
        Planar(self.plan())
    }

    fn cell_clues(self) -> ByCell<Option<u8>> {
        let mut clues = ByCell::new(self.layout(), None);
        self.layout().cells().zip(self.clues()).for_each(|(cell, &clue)| clues[cell] = clue);
        clues
    }

    fn either<'a>(self) -> BoardRef<'a>
    where
        Self: 'a,
    {
        BoardRef::Map(self)
    }
}

impl Topology for Planar<'_> {
    type Clue = u8;

    #[inline(always)]
    fn walls_of(clue: u8) -> u8 {
        clue
    }

    fn clue_of(walls: u8) -> u8 {
        walls
    }

    #[inline(always)]
    fn squares(self) -> Option<Layout> {
        None
    }

    #[inline(always)]
    fn square_grid(_: &Grid<Self>) -> Option<&Grid> {
        None
    }

    fn square_grid_mut(_: &mut Grid<Self>) -> Option<&mut Grid> {
        None
    }

    fn sites(self) -> usize {
        self.post_count().max(self.0.rims.len()).max(self.0.ends.len().div_ceil(2))
    }

    fn post_count(self) -> usize {
        self.0.points.len()
    }

    fn cell_count(self) -> usize {
        self.0.cells.len()
    }

    fn parity(self) -> Parity {
        if self.0.colours.is_some() { Parity::Even } else { Parity::Any }
    }

    fn colour(self, post: PostId) -> usize {
        self.0.colours.as_ref().map_or(0, |colours| colours[post.index()].into())
    }

    fn posts(self) -> impl DoubleEndedIterator<Item = PostId> + Clone {
        (0..self.post_count()).map(PostId::from_index)
    }

    fn cells(self) -> impl DoubleEndedIterator<Item = CellId> + Clone {
        (0..self.cell_count()).map(Plan::face_of).map(CellId::from_index)
    }

    fn wall_ids(self) -> impl Iterator<Item = WallId> {
        (0..self.0.ends.len()).map(WallId::from_index)
    }

    fn faces(self) -> impl DoubleEndedIterator<Item = CellId> + Clone {
        (Plan::face_of(0)..self.0.rims.len()).map(CellId::from_index)
    }

    fn has_cell(self, cell: CellId) -> bool {
        (Plan::face_of(0)..Plan::face_of(self.cell_count())).contains(&cell.index())
    }

    fn has_wall(self, wall: WallId) -> bool {
        wall.index() < self.0.ends.len()
    }

    #[inline(always)]
    fn ways(self, post: PostId) -> impl Iterator<Item = (WallId, PostId)> + Clone {
        self.0.ways[post.index()].iter().map(|&(wall, far)| (id(wall), id(far)))
    }

    #[inline(always)]
    fn cell_walls(self, cell: CellId) -> impl Iterator<Item = WallId> + Clone {
        self.0.rims[cell.index()].iter().map(|&wall| id(wall))
    }

    #[inline(always)]
    fn cells_beside(self, cell: CellId) -> impl Iterator<Item = CellId> + Clone {
        self.cell_walls(cell).map(move |wall| {
            let [near, far] = self.sides(wall);
            if near == cell { far } else { near }
        })
    }

    fn corners(self, cell: CellId) -> impl Iterator<Item = PostId> + Clone {
        self.0.cells[cell.index() - Plan::face_of(0)].iter().copied().map(PostId::from_index)
    }

    #[inline(always)]
    fn ends(self, wall: WallId) -> [PostId; 2] {
        self.0.ends[wall.index()].map(id)
    }

    #[inline(always)]
    fn sides(self, wall: WallId) -> [CellId; 2] {
        self.0.sides[wall.index()].map(id)
    }

    #[inline]
    fn wall_between(self, a: PostId, b: PostId) -> Option<WallId> {
        self.ways(a).find(|&(_, far)| far == b).map(|(wall, _)| wall)
    }

    fn position(self, post: PostId) -> [f64; 2] {
        self.0.points[post.index()]
    }

    fn post(self, post: PostId) -> Post {
        Post::numbered(post.index())
    }

    fn cell(self, cell: CellId) -> Cell {
        Cell::numbered(cell.index() - Plan::face_of(0))
    }

    fn wall(self, wall: WallId) -> Wall {
        self.0.wall(wall.index())
    }

    fn post_id(self, post: Post) -> PostId {
        PostId::from_index(post.number().expect("the post is on the map"))
    }

    fn cell_id(self, cell: Cell) -> CellId {
        CellId::from_index(Plan::face_of(cell.number().expect("the cell is on the map")))
    }

    fn wall_id(self, wall: Wall) -> WallId {
        WallId::from_index(self.0.find(wall).expect("the wall is on the map"))
    }
}
