//! Text with fields in braces, such as `Puzzle {number}`. A doubled brace stands for itself.

use std::fmt::{Display, Write};

use super::error::DesignError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(String),
    Field(String),
}

impl Template {
    pub fn parse(text: &str) -> Result<Template, DesignError> {
        let (mut pieces, mut rest) = (Vec::new(), text);
        while let Some(start) = rest.find(['{', '}']) {
            let (brace, after) = rest[start..].split_at(1);
            if let Some(after) = after.strip_prefix(brace) {
                pieces.push(Piece::Text(rest[..=start].to_owned()));
                rest = after;
            } else if let ("{", Some((field, after))) = (brace, after.split_once('}')) {
                pieces.push(Piece::Text(rest[..start].to_owned()));
                pieces.push(Piece::Field(field.to_owned()));
                rest = after;
            } else {
                let place = text[..text.len() - after.len()].chars().count();
                return Err(DesignError(format!(
                    "the {brace} at character {place} has no partner; write {brace}{brace} to print one"
                )));
            }
        }
        pieces.push(Piece::Text(rest.to_owned()));
        Ok(Template(pieces))
    }

    /// Itself, if it has no field but these.
    pub fn limited_to(self, known: &[&str]) -> Result<Template, DesignError> {
        let Some(unknown) = self.fields().find(|field| !known.contains(field)) else {
            return Ok(self);
        };
        let choice = match known {
            [] => "this text has no fields".to_owned(),
            known => format!("choose from {}", known.join(", ")),
        };
        Err(DesignError(format!("no field is called {unknown:?}: {choice}")))
    }

    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Field(field) => Some(field.as_str()),
            Piece::Text(_) => None,
        })
    }

    /// Braces in a value are text.
    pub fn fill(&self, values: &[(&str, &dyn Display)]) -> String {
        let mut filled = String::new();
        for piece in &self.0 {
            let value: &dyn Display = match piece {
                Piece::Text(text) => text,
                Piece::Field(field) => {
                    values.iter().find(|(name, _)| name == field).expect("a field has a value").1
                }
            };
            write!(filled, "{value}").expect("a String takes all");
        }
        filled
    }
}
