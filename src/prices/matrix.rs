//! A linear programme with small integer coefficients, stored by rows.

/// Minimise `costs · x` over `x ≥ 0`. The first rows are equations, and the rest say "at least".
#[derive(Default)]
pub struct Programme {
    pub costs: Vec<i8>,
    pub rows: Matrix,
    pub sides: Vec<i8>,
    pub equations: usize,
}

impl Programme {
    pub fn add_row(&mut self, terms: impl IntoIterator<Item = (u32, i32)>, side: i8) {
        self.rows.push(terms);
        self.sides.push(side);
    }

    pub fn keep_only_equations(&mut self) {
        self.rows.truncate(self.equations);
        self.sides.truncate(self.equations);
    }
}

#[derive(Clone, Copy)]
pub struct Coefficient {
    pub column: u32,
    /// A small integer.
    pub value: f32,
}

#[derive(Default)]
pub struct Matrix {
    entries: Vec<Coefficient>,
    /// Where each row ends.
    ends: Vec<u32>,
}

impl Matrix {
    fn push(&mut self, terms: impl IntoIterator<Item = (u32, i32)>) {
        let terms = terms.into_iter().filter(|&(_, value)| value != 0);
        self.entries
            .extend(terms.map(|(column, value)| Coefficient { column, value: value as f32 }));
        self.ends.push(self.entries.len() as u32);
    }

    fn truncate(&mut self, rows: usize) {
        self.ends.truncate(rows);
        self.entries.truncate(self.ends.last().map_or(0, |&end| end as usize));
    }

    pub fn entries(&self) -> usize {
        self.entries.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Coefficient]> {
        let mut start = 0;
        self.ends.iter().map(move |&end| {
            &self.entries[std::mem::replace(&mut start, end as usize)..end as usize]
        })
    }
}
