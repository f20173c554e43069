//! The text of a formula or a proof, written within a budget.

use super::sum::{Sum, Symbol};
use crate::board::Plan;
use crate::budget::{Budget, Lease, Stop};
use crate::grid::{Id, PostId, Topology};

/// The text between looks at the budget.
const POLL: usize = 1 << 16;

pub struct Script<'a, T> {
    pub layout: T,
    text: String,
    /// The lines that have been ended.
    pub lines: usize,
    next_poll: usize,
    budget: &'a Budget<'a>,
    memory: Lease<'a>,
}

impl<'a, T: Topology> Script<'a, T> {
    pub fn new(layout: T, budget: &'a Budget<'a>) -> Self {
        let memory = budget.memory();
        Script { layout, text: String::new(), lines: 0, next_poll: POLL, budget, memory }
    }

    pub fn into_text(self) -> String {
        self.text
    }

    pub fn words(&mut self, words: &str) -> &mut Self {
        self.text.push_str(words);
        self
    }

    /// A number, after some words.
    pub fn number(&mut self, words: &str, number: impl itoa::Integer) -> &mut Self {
        self.words(words).words(itoa::Buffer::new().format(number))
    }

    /// A post's row and column, or its number, after some words.
    pub fn post(&mut self, words: &str, post: PostId) -> &mut Self {
        let at = self.layout.post(post);
        match at.number() {
            Some(number) => self.number(words, number),
            None => self.number(words, at.row).number("_", at.col),
        }
    }

    /// A comment, which VeriPB does not count as a line.
    pub fn remark(&mut self, word: &str, symbols: impl Iterator<Item = Symbol>) {
        self.words("* ").words(word);
        symbols.for_each(|symbol| _ = self.words(" ").symbol(symbol));
        self.words("\n");
    }

    pub fn symbol(&mut self, symbol: Symbol) -> &mut Self {
        let is_map = self.layout.squares().is_none();
        match symbol {
            Symbol::Buried(post) => self.post("b", post),
            Symbol::Inside(face) if is_map => self.number("c", face.index() - Plan::face_of(0)),
            Symbol::Inside(cell) => self.post("c", cell.post()),
            Symbol::Visited(post) => self.post("p", post),
            Symbol::Drawn(wall) if is_map => {
                let [low, high] = self.layout.ends(wall);
                self.post("w", low).post("_", high)
            }
            Symbol::Drawn(wall) => {
                self.post(if wall.is_vertical() { "v" } else { "h" }, wall.start())
            }
            Symbol::Count(number) => self.number("n", number),
            Symbol::Shaded(number) => self.number("s", number),
        }
    }

    /// That the sum is 0 or more.
    pub fn inequality(&mut self, sum: Sum) -> &mut Self {
        let Sum { terms, constant } = sum.tidied(self.layout);
        for (symbol, factor) in terms {
            self.number(if factor > 0 { " +" } else { " " }, factor).words(" ").symbol(symbol);
        }
        self.number(" >= ", -constant)
    }

    /// That one of the symbols has the value beside it. `one` is how their factor is written.
    pub fn clause(
        &mut self,
        one: &str,
        values: impl IntoIterator<Item = (Symbol, bool)>,
    ) -> &mut Self {
        for (symbol, value) in values {
            if !symbol.is_void(self.layout) {
                self.words(one).words(if value { "" } else { "~" }).symbol(symbol);
            } else {
                debug_assert!(value, "no clause is written that the margin satisfies");
            }
        }
        self.words(" >= 1")
    }

    /// Half the definition of a new symbol, as being 1 just if `least` of `all` things are counted:
    /// the half that can be met by giving it this value.
    pub fn define(
        &mut self,
        (symbol, value): (Symbol, bool),
        count: &Sum,
        [least, all]: [i64; 2],
    ) -> Result<(), Stop> {
        let half = match value {
            false => count.clone().with(-least, symbol),
            true => count.times(-1).with(all - least + 1, symbol).plus(least - 1),
        };
        self.words("red")
            .inequality(half)
            .words(" : ")
            .symbol(symbol)
            .number(" -> ", u8::from(value))
            .end()
    }

    /// Ends a line.
    pub fn end(&mut self) -> Result<(), Stop> {
        self.text.push_str(" ;\n");
        self.lines += 1;
        if self.text.len() >= self.next_poll {
            self.next_poll = self.text.len() + POLL;
            // Growing may copy the text.
            self.memory.resize(2 * self.next_poll)?;
            self.budget.check()?;
        }
        Ok(())
    }
}
