//! The values of a JSON object, which stay raw text until they are needed. So a fault can be shown
//! where it stands, and a list is refused at its first item too many, before it takes any memory.

use std::fmt;

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Number;
use serde_json::value::RawValue;

use crate::format::complaint::{Complaint, Flaw};
use crate::format::error::offset_in;

/// A count or an index. JSON has one type of number, so `5.0` is 5.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Number")]
pub struct Whole(pub usize);

impl TryFrom<Number> for Whole {
    type Error = &'static str;

    fn try_from(number: Number) -> Result<Whole, &'static str> {
        let is_whole = |value: &f64| f64::from(*value as u32) == *value;
        let whole = number.as_u64().or_else(|| Some(number.as_f64().filter(is_whole)? as u64));
        whole.and_then(|whole| whole.try_into().ok()).map(Whole).ok_or("not a whole number")
    }
}

/// The text that the raw values are parts of.
#[derive(Clone, Copy)]
pub struct ObjectText<'a>(pub &'a str);

impl ObjectText<'_> {
    pub fn parse<T: de::DeserializeOwned>(
        self,
        value: &RawValue,
        expected: &'static str,
    ) -> Result<T, Flaw> {
        serde_json::from_str(value.get())
            .map_err(|_| self.flaw(Complaint::Expected(expected), value))
    }

    /// Visits the items of a list, up to the first with a flaw.
    pub fn for_each(
        self,
        list: &RawValue,
        expected: &'static str,
        visit: impl FnMut(&RawValue) -> Result<(), Flaw>,
    ) -> Result<(), Flaw> {
        match list.get().starts_with('[') {
            true => self.visit(list.get(), expected, visit),
            false => Err(self.flaw(Complaint::Expected(expected), list)),
        }
    }

    /// The same for the text of a list, or of an object's values.
    pub fn visit(
        self,
        text: &str,
        expected: &'static str,
        mut visit: impl FnMut(&RawValue) -> Result<(), Flaw>,
    ) -> Result<(), Flaw> {
        let mut flaw = (Complaint::Expected(expected), offset_in(self.0, text));
        let items = Items(|item: &RawValue| visit(item).map_err(|found| flaw = found).is_ok());
        serde_json::Deserializer::from_str(text).deserialize_any(items).map_err(|_| flaw)
    }

    pub fn flaw(self, cause: Complaint, value: &RawValue) -> Flaw {
        (cause, offset_in(self.0, value.get()))
    }
}

/// Hands each item of a list, or each value of an object, to a function, which says whether to go on.
struct Items<F>(F);

impl<'de, F: FnMut(&RawValue) -> bool> Visitor<'de> for Items<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        while let Some(item) = list.next_element()? {
            if !self.0(item) {
                return Err(de::Error::custom("an item was refused"));
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<(), A::Error> {
        while let Some((de::IgnoredAny, value)) = object.next_entry()? {
            if !self.0(value) {
                return Err(de::Error::custom("a value was refused"));
            }
        }
        Ok(())
    }
}
