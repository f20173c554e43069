//! Finds where a JSON object ends, as its text arrives in pieces.

use std::borrow::Cow;

/// How deep the text so far is in an object.
#[derive(Default)]
pub struct Braces {
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl Braces {
    /// Takes the next piece. If the object ends in it, gives the offset just after the end.
    pub fn close(&mut self, text: &str) -> Option<usize> {
        for (offset, byte) in text.bytes().enumerate() {
            match byte {
                _ if self.escaped => self.escaped = false,
                b'\\' => self.escaped = self.in_string,
                b'"' => self.in_string = !self.in_string,
                b'{' if !self.in_string => self.depth += 1,
                b'}' if !self.in_string && self.depth > 1 => self.depth -= 1,
                b'}' if !self.in_string => return Some(offset + 1),
                _ => {}
            }
        }
        None
    }
}

/// Python writes `NaN` and `Infinity`, which are no JSON. This puts numbers of the same length in
/// their place: a blank, and one that is too large.
pub fn without_nan(object: &str) -> Cow<'_, str> {
    let words = [("NaN", "-1 "), ("Infinity", "1e999999")];
    let found = words.into_iter().filter(|(word, _)| object.contains(word));
    found.fold(object.into(), |object, (word, number)| {
        let mut braces = Braces::default();
        let mend = |part: &str| {
            braces.close(part);
            if braces.in_string { part.to_owned() } else { part.replace(word, number) }
        };
        object.split_inclusive(word).map(mend).collect()
    })
}
