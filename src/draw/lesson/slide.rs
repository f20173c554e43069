//! One picture of a lesson, and what it is about.

use crate::board::{Loop, Marks};
use crate::deduce::{Fault, Step};
use crate::draw::chart::Chart;

#[derive(Clone, Copy)]
pub struct Slide<'a> {
    pub chart: Chart<'a>,
    /// Those before its step.
    pub marks: &'a Marks,
    /// From 1, if the lesson has several steps.
    pub number: Option<usize>,
    pub subject: Subject<'a>,
}

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Step(&'a Step),
    Faults(&'a [Fault]),
    Solution(&'a Loop),
    /// Nothing but the marks.
    Position,
}

impl Slide<'_> {
    /// The cells that it shows round what it is about.
    pub fn margin(&self) -> usize {
        // A board of up to so many squares a side is shown whole. Letters must be larger to be read.
        let whole = if self.chart.map().is_some() { 11 } else { 15 };
        if self.chart.span() <= whole { 2 * whole } else { 3 }
    }
}
