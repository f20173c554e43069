//! Signs that the lines of a board in `icpc`, `sized` or `grid` were not meant as they read.
//!
//! None of them changes a reading. Each is either the true cause of an error, or an error of its
//! own where the board would likely be wrong, or a warning where it is likely right.
//!
//! ```text
//! Monday     212     ,0,1     2x2     32␣
//! ------     #0#     0,,3     x1x     ␣21
//! 3-2-1-     212     1,2,     3x3     3␣2
//! underline  hash    index    header  spaces
//! ```

use super::blanks::Spelled;
use super::complaint::Complaint;
use super::context::Context;
use super::error::{Place, ReadError};
use super::row::{self, Row, is_padding, is_space};
use super::title;
use crate::board::Clue;

#[derive(Default)]
pub(super) struct Oddities {
    /// The first row that was not clean, as written.
    first: Option<(Place, String)>,
    underline: Option<Underline>,
    /// A `#` line that fits as a row, the rows above it, and whether it has a clue.
    hash_row: Option<(Place, usize, bool)>,
    hash_title: Option<Place>,
    /// A header such as `2x2` that is a row as well, and that row's width.
    x_header: Option<(Place, usize)>,
    /// The top row counts up, perhaps after an empty corner.
    top_labels: Option<Labels>,
    /// The rows under it, or all, whose first cells count up.
    left_labels: Option<Labels>,
    /// Spaces that would make as good a board if they were blanks.
    spaces: Option<Place>,
    /// The first row could have been a title, as `***` could; some row has a usual blank.
    pub was_title: bool,
    has_usual_blank: bool,
}

/// A first row that is a rule under a title.
#[derive(Clone, Copy)]
enum Underline {
    /// It is exactly as long, and no board has shown that the file's titles go without.
    Likely,
    Exact,
    Loose,
}

/// Numbers that count up from 0 or 1.
#[derive(Clone, Copy)]
struct Labels {
    first: usize,
    count: usize,
}

impl Labels {
    fn of(line: &str) -> Option<Labels> {
        let mut numbers = row::words(line).map(|token| token.parse().ok());
        let first = Labels::starting(numbers.next()??)?;
        numbers.try_fold(first, Labels::and).filter(|labels| labels.count > 1)
    }

    fn starting(first: usize) -> Option<Labels> {
        (first <= 1).then_some(Labels { first, count: 1 })
    }

    fn and(self, next: Option<usize>) -> Option<Labels> {
        (next? == self.end()).then_some(Labels { count: self.count + 1, ..self })
    }

    fn end(self) -> usize {
        self.first + self.count
    }
}

impl Oddities {
    /// Takes the line right above a first row that has no header.
    pub fn see_above(&mut self, above: &Spelled, first: &Spelled, is_first_board: bool) {
        let (text, rule) = (above.written, row::trim(first.written));
        let width = |cells: &str| Row::new(cells).shape().ok().map(|shape| shape.width);
        if title::comment(text).is_some() {
            let fits = width(&above.cells.replace('#', "-")) == width(&first.cells);
            self.hash_title = fits.then(|| above.start());
        } else if text.chars().all(is_space) {
            self.see_spaces(above, first.written.chars().count());
        } else if rule.chars().nth(2).is_some() && rule.chars().all(|c| row::is_dash(c) || c == '_')
        {
            self.underline = Some(match rule.chars().count() == row::trim(text).chars().count() {
                true if is_first_board => Underline::Likely,
                true => Underline::Exact,
                false => Underline::Loose,
            });
        }
    }

    pub fn see_header(&mut self, header: &Spelled) {
        self.x_header =
            header.sign().and(header.shape()).map(|shape| (header.start(), shape.width));
    }

    /// Takes the row that has so many above it.
    pub fn see_row(&mut self, line: &Spelled, rows: usize) {
        let text = line.written;
        self.has_usual_blank |= line.has_usual_blank();
        let is_apart = text.trim_matches(is_space).contains(is_padding);
        let label = text.trim_start_matches([' ', '"']).split(is_padding).next();
        let label = label.filter(|_| is_apart).and_then(|label| label.parse().ok());
        if rows == 0 {
            self.top_labels = Labels::of(text);
            self.x_header.take_if(|(_, width)| line.shape().is_none_or(|it| it.width != *width));
        }
        self.left_labels = match rows.checked_sub(usize::from(self.top_labels.is_some())) {
            Some(0) => label.and_then(Labels::starting),
            _ => self.left_labels.and_then(|labels| labels.and(label)),
        };
        let Some((_, first)) = &self.first else {
            return self.first = Some((line.start(), text.to_owned()));
        };
        let is_ragged = first.chars().zip(text.chars()).any(|(a, b)| (a == ' ') != (b == ' '));
        if is_ragged && self.is_as_long_as_first(line) && self.spaces.is_none() {
            self.spaces = Some(line.place(0));
        }
    }

    pub fn is_as_long_as_first(&self, line: &Spelled) -> bool {
        let length = line.written.chars().count();
        self.first.as_ref().is_some_and(|(_, first)| first.chars().count() == length)
    }

    pub fn see_hash_row(&mut self, line: &Spelled, rows: usize) {
        let has_clue = line.written.contains(|c| row::digit(c).is_some());
        self.hash_row.get_or_insert_with(|| (line.start(), rows, has_clue));
    }

    /// Takes an empty line beside a board whose lines have this length.
    pub fn see_spaces(&mut self, line: &Spelled, length: usize) {
        if length > 1 && line.written.len() == length && line.written.bytes().all(|b| b == b' ') {
            self.spaces = Some(line.place(0));
        }
    }

    fn at_first(&self, cause: Complaint) -> Option<ReadError> {
        Some(cause.at(self.first.as_ref()?.0.clone()))
    }

    /// The true cause of an error that came after so many rows, if that is here.
    pub fn explain(&self, cause: &Complaint, rows: usize) -> Option<ReadError> {
        let is_no_clue = |labels: Labels| labels.end() > 5;
        let is_missing = matches!(cause, Complaint::MissingRow { .. });
        let labels = [self.top_labels, self.left_labels];
        if self.underline.is_some() && rows == 1 {
            self.at_first(Complaint::Underline)
        } else if labels.iter().flatten().copied().any(is_no_clue)
            || labels.iter().all(Option::is_some)
        {
            self.at_first(Complaint::Labels)
        } else if let Some((place, ..)) = self.hash_row.as_ref().filter(|_| is_missing) {
            Some(Complaint::HashRow.at(place.clone()))
        } else {
            let is_misfit = is_missing || rows == 0;
            let (place, _) = self.x_header.as_ref().filter(|_| is_misfit)?;
            Some(Complaint::HeaderWithX.at(place.clone()))
        }
    }

    /// Judges a whole board that has no header.
    pub fn judge(
        self,
        cells: &[Option<Clue>],
        rows: usize,
        context: &mut Context,
    ) -> Result<(), ReadError> {
        let Some((start, first)) = self.first else { return Ok(()) };
        let has_no_blank = !cells.contains(&None);
        match self.hash_row {
            Some((place, above, has_clue)) if above < rows || (has_no_blank && has_clue) => {
                return Err(Complaint::HashRow.at(place));
            }
            Some((place, ..)) if has_no_blank => context.warn(Complaint::HashRow, place),
            _ => {}
        }
        if self.was_title && self.has_usual_blank {
            return Err(Complaint::DoubtfulTitle.at(start));
        }
        for (cause, place) in
            [(Complaint::HashTitle, self.hash_title), (Complaint::Spaces, self.spaces)]
        {
            if let Some(place) = place.filter(|_| has_no_blank) {
                context.warn(cause, place);
            }
        }
        // To name the format is to say that every line is a row.
        if context.named.is_some() {
            return Ok(());
        }
        let has_fields = first.contains([',', ';', '\t']);
        let counted = [self.top_labels, self.left_labels].map(|it| it.filter(|_| has_fields));
        let is_cornered = |top: Labels| top.count + 1 == cells.len() / rows;
        match (self.underline, counted) {
            (Some(Underline::Likely), _) => return Err(Complaint::Underline.at(start)),
            (Some(Underline::Exact), _) => context.warn(Complaint::Underline, start),
            (Some(Underline::Loose), _) if rows == 1 => context.warn(Complaint::Underline, start),
            (_, [Some(top), Some(left)]) if is_cornered(top) && top.first + left.first == 0 => {
                return Err(Complaint::Labels.at(start));
            }
            _ if counted.iter().flatten().any(|labels| labels.count > 2) => {
                context.warn(Complaint::LabelsAsClues, start);
            }
            _ if rows == 1
                && first.trim().contains(' ')
                && row::words(&first).all(|it| it == "." || it == "·") =>
            {
                context.warn(Complaint::RowOfPosts, start);
            }
            _ => {}
        }
        Ok(())
    }
}
