//! The parts of a board that a sentence is about, for a picture to point at.

use crate::board::{Cell, Post, Wall};

/// Some cells, posts and walls.
///
/// ```
/// use zombie_fences::{Cell, Places, Post};
/// let (cell, post) = (Places::new().cells([Cell::new(0, 0)]), Places::new().posts([Post::new(1, 1)]));
/// let both: Places = [&cell, &post].into_iter().collect();
/// assert_eq!((both.cells.len(), both.posts.len(), both.walls.len()), (1, 1, 0));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Places {
    pub cells: Vec<Cell>,
    pub posts: Vec<Post>,
    pub walls: Vec<Wall>,
}

impl Places {
    /// None at all.
    pub fn new() -> Places {
        Places::default()
    }

    /// Adds cells.
    #[must_use]
    pub fn cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Places {
        self.cells.extend(cells);
        self
    }

    /// Adds posts.
    #[must_use]
    pub fn posts(mut self, posts: impl IntoIterator<Item = Post>) -> Places {
        self.posts.extend(posts);
        self
    }

    /// Adds walls.
    #[must_use]
    pub fn walls(mut self, walls: impl IntoIterator<Item = Wall>) -> Places {
        self.walls.extend(walls);
        self
    }

    /// The same places in reading order, each once.
    pub(crate) fn sorted(mut self) -> Places {
        fn tidy<T: Ord>(places: &mut Vec<T>) {
            places.sort_unstable();
            places.dedup();
        }
        tidy(&mut self.cells);
        tidy(&mut self.posts);
        tidy(&mut self.walls);
        self
    }
}

impl<'a> FromIterator<&'a Places> for Places {
    fn from_iter<I: IntoIterator<Item = &'a Places>>(parts: I) -> Places {
        let mut all = Places::new();
        for Places { cells, posts, walls } in parts {
            all.cells.extend(cells);
            all.posts.extend(posts);
            all.walls.extend(walls);
        }
        all
    }
}
