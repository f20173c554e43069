//! The numbers of posts, cells and walls, and arrays that only the right kind of number can index.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Index, IndexMut};

use super::Layout;
use crate::grid::Topology;

/// The number of a place. Numbers rise in reading order.
pub trait Id: Copy {
    /// How many places of this kind a site has.
    const PER_SITE: usize;

    /// For packing it into a word, or hashing it. Only the layout knows what the number means.
    fn index(self) -> usize;

    /// Undoes [`index`](Self::index).
    fn from_index(index: usize) -> Self;
}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident, $per_site:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(super) u32);

        impl Id for $name {
            const PER_SITE: usize = $per_site;

            #[inline(always)]
            fn index(self) -> usize {
                self.0 as usize
            }

            #[inline(always)]
            fn from_index(index: usize) -> Self {
                $name(index as u32)
            }
        }
    };
}

id!(
    /// A post: the number of its site.
    PostId, 1
);
id!(
    /// A cell: the number of its site.
    CellId, 1
);
id!(
    /// A wall: twice its site, and one more if it runs down.
    WallId, 2
);
id!(
    /// A cell or a post: twice its site, and one more for a post.
    Node, 2
);

impl PostId {
    /// The cell at its bottom right.
    #[inline]
    pub fn cell(self) -> CellId {
        CellId(self.0)
    }

    /// The walls that start here: right, down.
    #[inline]
    pub fn own_walls(self) -> [WallId; 2] {
        [WallId::new(self, false), WallId::new(self, true)]
    }

    /// Neighbours differ in it, since the stride is odd.
    #[inline]
    pub(in crate::grid) fn parity(self) -> usize {
        self.index() & 1
    }
}

impl CellId {
    /// A cell of every layout's margin, which comes before all others.
    pub const OUTSIDE: CellId = CellId(0);

    /// The post at its top left.
    #[inline]
    pub fn post(self) -> PostId {
        PostId(self.0)
    }
}

impl WallId {
    /// The wall that runs down from a post, or else right.
    #[inline]
    pub fn new(start: PostId, is_vertical: bool) -> WallId {
        WallId(2 * start.0 + u32::from(is_vertical))
    }

    /// Its upper or left post.
    #[inline]
    pub fn start(self) -> PostId {
        PostId(self.0 / 2)
    }

    #[inline]
    pub fn is_vertical(self) -> bool {
        self.0 & 1 == 1
    }
}

/// A value for every place of one kind, the margin's too. As a slice, it is in the order of the ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ById<I, T>(Vec<T>, PhantomData<I>);

pub type ByPost<T> = ById<PostId, T>;
pub type ByCell<T> = ById<CellId, T>;
pub type ByWall<T> = ById<WallId, T>;

impl<I: Id, T> ById<I, T> {
    pub fn new(layout: impl Topology, value: T) -> Self
    where
        T: Clone,
    {
        ById(vec![value; I::PER_SITE * layout.sites()], PhantomData)
    }

    pub fn from_fn(layout: impl Topology, value: impl FnMut(I) -> T) -> Self {
        ById((0..I::PER_SITE * layout.sites()).map(I::from_index).map(value).collect(), PhantomData)
    }

    /// The first place whose value is wanted.
    pub fn find(&self, is_wanted: impl FnMut(&T) -> bool) -> Option<I> {
        self.0.iter().position(is_wanted).map(I::from_index)
    }
}

impl<T: Copy + Default> ByCell<T> {
    /// From the values of the board's cells, row by row. The margin has the default.
    pub fn from_rows(layout: Layout, values: &[T]) -> Self {
        let mut all = ByCell::new(layout, T::default());
        for (row, values) in values.chunks_exact(layout.cols).enumerate() {
            all.0[layout.cell_at(row, 0).index()..][..layout.cols].copy_from_slice(values);
        }
        all
    }
}

impl<T: Copy> ByWall<T> {
    /// One value for the board's walls, and another for the margin's.
    pub fn with_margin(layout: impl Topology, on_board: T, in_margin: T) -> Self {
        let mut all = ByWall::new(layout, in_margin);
        let Some(layout) = layout.squares() else {
            layout.wall_ids().for_each(|wall| all[wall] = on_board);
            return all;
        };
        let right_of = |row, col| WallId::new(layout.post_at(row, col), false);
        for row in 0..layout.rows {
            all.0[right_of(row, 0).index()..right_of(row, layout.cols).index()].fill(on_board);
            all[WallId::new(layout.post_at(row, layout.cols), true)] = on_board;
        }
        (0..layout.cols).for_each(|col| all[right_of(layout.rows, col)] = on_board);
        all
    }
}

impl<I: Id, T> Index<I> for ById<I, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: I) -> &T {
        &self.0[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for ById<I, T> {
    #[inline(always)]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.index()]
    }
}

impl<I, T> Deref for ById<I, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<I, T> DerefMut for ById<I, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}
