//! The line on a terminal that shows how a slow board is getting on.

use std::fmt;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use zombie_fences::Progress;

use crate::options::{Options, takes_escapes};

/// A board gets a line once it has been in hand this long.
const PATIENCE: Duration = Duration::from_millis(500);
const ERASE_LINE: &str = "\r\x1b[K";

/// The best length found and the proved bound: `436..440`, or `..440` with no loop yet.
pub struct Range {
    pub length: Option<usize>,
    pub bound: usize,
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length {
            Some(length) => write!(f, "{length}..{}", self.bound),
            None => write!(f, "..{}", self.bound),
        }
    }
}

/// A bar for the share of the work that is done, and the time that the rest will take at that pace.
fn bar(share: f64, elapsed: Duration) -> String {
    const WIDTH: usize = 24;
    /// Less than this says little of the pace.
    const TELLING: f64 = 0.002;
    let (done, percent) = ("#".repeat((share * WIDTH as f64) as usize), (100.0 * share) as u32);
    let left = match (elapsed.as_secs_f64() * (1.0 - share) / share).ceil() as u64 {
        _ if share < TELLING => String::new(),
        seconds @ ..120 => format!(", {seconds} s left"),
        seconds @ ..7200 => format!(", {} min left", seconds / 60),
        seconds => format!(", {} h left", seconds / 3600),
    };
    format!("[{done:-<WIDTH$}] {percent}%{left}")
}

#[derive(Default)]
pub struct StatusLine {
    /// The index of the board being watched, and since when.
    board: Option<(u64, Instant)>,
    shown: String,
}

impl StatusLine {
    /// Keeps the line up to date with the earliest board in hand.
    pub fn watch(&mut self, index: u64, progress: Option<Progress>) {
        self.board.take_if(|(watched, _)| *watched != index);
        let elapsed = self.board.get_or_insert_with(|| (index, Instant::now())).1.elapsed();
        if elapsed < PATIENCE {
            return self.clear();
        }
        let state = match progress {
            Some(Progress::Longest { length, bound, .. }) => Range { length, bound }.to_string(),
            Some(Progress::Count { done, total, .. }) => bar(done as f64 / total as f64, elapsed),
            _ => "working".to_owned(),
        };
        self.show(format!("board {}: {state} ({:.1} s)", index + 1, elapsed.as_secs_f64()));
    }

    pub fn clear(&mut self) {
        self.show(String::new());
    }

    fn show(&mut self, line: String) {
        if line != self.shown {
            let _ = io::stderr().write_all(format!("{ERASE_LINE}{line}").as_bytes());
            self.shown = line;
        }
    }
}

/// The line for work that is not one board, once it has taken a while. Dropping it erases the line.
pub struct Commentary {
    since: Option<Instant>,
    line: StatusLine,
}

impl Commentary {
    pub fn new(options: &Options) -> Commentary {
        let is_wanted = !options.quiet && takes_escapes(&io::stderr());
        Commentary { since: is_wanted.then(Instant::now), line: StatusLine::default() }
    }

    pub fn show(&mut self, text: &str) {
        if self.since.is_some_and(|since| since.elapsed() > PATIENCE) {
            self.line.show(text.to_owned());
        }
    }
}

impl Drop for Commentary {
    fn drop(&mut self) {
        self.line.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_tells_the_time_left() {
        let after = |share, seconds| bar(share, Duration::from_secs(seconds));
        assert_eq!(after(0.0, 1), "[------------------------] 0%");
        assert_eq!(after(0.25, 10), "[######------------------] 25%, 30 s left");
        assert_eq!(after(0.5, 600), "[############------------] 50%, 10 min left");
        assert_eq!(after(0.125, 3600), "[###---------------------] 12%, 7 h left");
    }
}
