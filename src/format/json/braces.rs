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

/// Python writes `NaN`, which is no JSON. This puts a blank of the same length in its place.
pub fn without_nan(object: &str) -> Cow<'_, str> {
    if !object.contains("NaN") {
        return object.into();
    }
    let mut braces = Braces::default();
    let mend = |part: &str| {
        braces.close(part);
        if braces.in_string { part.to_owned() } else { part.replace("NaN", "-1 ") }
    };
    object.split_inclusive("NaN").map(mend).collect()
}
