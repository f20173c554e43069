//! The tilings that have names. `lattice` lays any periodic tiling, and `motifs` lists ours.

mod lattice;
mod motifs;

use lattice::{Lattice, Patch};

use super::{Board, Map, MapError};
use crate::name::by_name;

/// A periodic tiling, of which a board may have any number of rows and columns.
///
/// These count the tiling's motif, as they do in Simon Tatham's Loopy, which has the same tilings
/// with the same order of cells. A motif may be several cells.
///
/// ```
/// use zombie_fences::Tiling;
/// let map = "kites".parse::<Tiling>()?.map(2, 3)?;
/// assert_eq!(map.cells().len(), 2 * 3 * 6);
/// assert_eq!(map.tiling(), Some((Tiling::Kites, 2, 3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tiling {
    /// Four squares at a post.
    #[default]
    Squares,
    /// Six triangles at a post.
    Triangles,
    /// The honeycomb.
    Hexagons,
    /// Tilted squares, with pairs of triangles between them.
    SnubSquares,
    /// Pairs of pentagons, which stand and lie by turns.
    Cairo,
    /// Hexagons, ringed by squares and triangles.
    GreatHexagons,
    /// Octagons, with squares between them.
    Octagons,
    /// Hexagons, each cut into six kites.
    Kites,
    /// Flowers of six pentagons.
    Florets,
    /// Dodecagons, with triangles between them.
    Dodecagons,
    /// Dodecagons, ringed by squares and hexagons.
    GreatDodecagons,
    /// The same, with triangles where three such rings meet.
    GreatGreatDodecagons,
    /// Hexagons that meet at their corners, with triangles between them.
    Kagome,
    /// Dodecagons, with a square and four triangles between them.
    CompassDodecagons,
}

by_name!(Tiling, "tiling");

impl Tiling {
    /// Every tiling.
    pub const ALL: &[Tiling] = &[
        Tiling::Squares,
        Tiling::Triangles,
        Tiling::Hexagons,
        Tiling::SnubSquares,
        Tiling::Cairo,
        Tiling::GreatHexagons,
        Tiling::Octagons,
        Tiling::Kites,
        Tiling::Florets,
        Tiling::Dodecagons,
        Tiling::GreatDodecagons,
        Tiling::GreatGreatDodecagons,
        Tiling::Kagome,
        Tiling::CompassDodecagons,
    ];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        self.entry().0
    }

    /// A blank board. Its shortest walls are 1 long, and it starts at 0 on both axes.
    pub fn map(self, rows: usize, cols: usize) -> Result<Map, MapError> {
        self.paving(rows, cols).map()
    }

    pub(crate) fn paving(self, rows: usize, cols: usize) -> Paving {
        Paving { tiling: self, is_paired: false, rows, cols }
    }

    fn entry(self) -> (&'static str, &'static Lattice) {
        match self {
            Tiling::Squares => ("squares", &motifs::SQUARES),
            Tiling::Triangles => ("triangles", &motifs::TRIANGLES),
            Tiling::Hexagons => ("hexagons", &motifs::HEXAGONS),
            Tiling::SnubSquares => ("snub-squares", &motifs::SNUB_SQUARES),
            Tiling::Cairo => ("cairo", &motifs::CAIRO),
            Tiling::GreatHexagons => ("great-hexagons", &motifs::GREAT_HEXAGONS),
            Tiling::Octagons => ("octagons", &motifs::OCTAGONS),
            Tiling::Kites => ("kites", &motifs::KITES),
            Tiling::Florets => ("florets", &motifs::FLORETS),
            Tiling::Dodecagons => ("dodecagons", &motifs::DODECAGONS),
            Tiling::GreatDodecagons => ("great-dodecagons", &motifs::GREAT_DODECAGONS),
            Tiling::GreatGreatDodecagons => {
                ("great-great-dodecagons", &motifs::GREAT_GREAT_DODECAGONS)
            }
            Tiling::Kagome => ("kagome", &motifs::KAGOME),
            Tiling::CompassDodecagons => ("compass-dodecagons", &motifs::COMPASS_DODECAGONS),
        }
    }
}

impl Map {
    /// The tiling, rows and columns that [make](Tiling::map) these cells, in this order and in the
    /// same places. The clues and the numbers of the posts may be any.
    pub fn tiling(&self) -> Option<(Tiling, usize, usize)> {
        let found = Paving::fitting(self).find(|it| !it.is_paired && it.is_drawn_as(self))?;
        Some((found.tiling, found.rows, found.cols))
    }
}

/// A tiling of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paving {
    pub tiling: Tiling,
    /// For triangles: whether they lie in pairs, as in Loopy's old IDs.
    pub is_paired: bool,
    pub rows: usize,
    pub cols: usize,
}

impl Paving {
    /// All that have a map's cells, in its order, wherever its posts stand.
    pub fn fitting(map: &Map) -> impl Iterator<Item = Paving> {
        let kinds = Tiling::ALL.iter().map(|&it| (it, false)).chain([(Tiling::Triangles, true)]);
        let sizes = |(tiling, is_paired)| {
            let kind = Paving { tiling, is_paired, rows: 1, cols: 1 };
            let patches = Patch::with_cells(kind.patch().lattice, map.cells().len());
            patches.map(move |Patch { rows, cols, .. }| Paving { rows, cols, ..kind })
        };
        kinds.flat_map(sizes).filter(|it| it.has_cells_of(map))
    }

    /// It builds nothing, so it refuses a board that is too large at once.
    pub fn cell_count(self) -> Result<usize, MapError> {
        let Paving { rows, cols, .. } = self;
        if ![rows, cols].iter().all(|side| (1..=Board::MAX_SIDE).contains(side)) {
            return Err(MapError::Size { rows, cols });
        }
        match self.patch().cell_count() {
            cells @ 1..=Map::MAX_CELLS => Ok(cells),
            cells => Err(MapError::Cells { cells }),
        }
    }

    pub fn map(self) -> Result<Map, MapError> {
        let clues = vec![None; self.cell_count()?];
        let (posts, cells) = self.patch().polygons();
        Map::new(posts, cells, clues)
    }

    /// Whether a map that it [fits](Self::fitting) has its posts in the same places too.
    pub fn is_drawn_as(self, map: &Map) -> bool {
        let (posts, cells) = self.patch().polygons();
        let theirs = map.cells().iter().flatten().map(|&post| map.posts()[post]);
        cells.iter().flatten().map(|&post| posts[post]).eq(theirs)
    }

    /// The map must have as many cells.
    fn has_cells_of(self, map: &Map) -> bool {
        let (mut cells, mut numbers, mut met) =
            (map.cells().iter(), vec![None; map.posts().len()], 0);
        let mut as_met = |&post: &usize| {
            *numbers[post].get_or_insert_with(|| {
                met += 1;
                met - 1
            })
        };
        self.patch().lay(&mut Vec::new(), &mut |ours| {
            cells.next().is_some_and(|it| it.iter().map(&mut as_met).eq(ours.iter().copied()))
        })
    }

    fn patch(self) -> Patch {
        let lattice =
            if self.is_paired { &motifs::PAIRED_TRIANGLES } else { self.tiling.entry().1 };
        Patch { lattice, rows: self.rows, cols: self.cols }
    }
}
