//! What a player has drawn so far.

use std::collections::BTreeMap;

use super::place::{Post, Wall};

/// What is said of one wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// The loop runs here.
    Wall,
    /// The loop does not run here.
    Cross,
}

impl Mark {
    pub(crate) fn opposite(self) -> Mark {
        if self == Mark::Wall { Mark::Cross } else { Mark::Wall }
    }
}

/// Walls and crosses; whatever has no mark is open.
///
/// ```
/// use zombie_fences::{Mark, Marks, Post, Wall};
/// let top = Wall::right_of(Post::new(0, 0));
/// let mut marks = Marks::new();
/// marks.set(top, Some(Mark::Cross));
/// assert_eq!(marks.get(top), Some(Mark::Cross));
/// assert_eq!(marks.iter().count(), 1);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks(BTreeMap<Wall, Mark>);

impl Marks {
    /// No marks.
    pub const fn new() -> Marks {
        Marks(BTreeMap::new())
    }

    /// The walls of a round trip through some posts, wherever one is a neighbour of the next.
    ///
    /// ```
    /// use zombie_fences::{Marks, Post};
    /// let corner = [Post::new(0, 0), Post::new(0, 1), Post::new(1, 1)];
    /// assert_eq!(Marks::along(&corner).iter().count(), 2);
    /// ```
    pub fn along(posts: &[Post]) -> Marks {
        let steps = posts.iter().zip(posts.iter().cycle().skip(1));
        steps.filter_map(|(&from, &to)| Some((Wall::between(from, to)?, Mark::Wall))).collect()
    }

    /// The mark on a wall.
    pub fn get(&self, wall: Wall) -> Option<Mark> {
        self.0.get(&wall).copied()
    }

    /// Makes, changes or erases a mark.
    pub fn set(&mut self, wall: Wall, mark: Option<Mark>) {
        match mark {
            Some(mark) => self.0.insert(wall, mark),
            None => self.0.remove(&wall),
        };
    }

    /// Every mark, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Wall, Mark)> + '_ {
        self.0.iter().map(|(&wall, &mark)| (wall, mark))
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether nothing is marked.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<(Wall, Mark)> for Marks {
    fn from_iter<I: IntoIterator<Item = (Wall, Mark)>>(marks: I) -> Marks {
        Marks(marks.into_iter().collect())
    }
}
