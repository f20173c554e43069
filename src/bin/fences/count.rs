//! `fences count`: how many loops, in all, of each length and through each wall.

use std::io::{self, IsTerminal, Write};

use zombie_fences::format::Json;
use zombie_fences::{Breakdown, Census, Count as Number, Limits, Stop, Wall};

use crate::batch::{Question, Sheet};
use crate::input::Entry;
use crate::options::{Inputs, Look, Options};

/// The longest bar of a chart, in characters.
const BAR_WIDTH: usize = 32;
/// How to see the heat map of a map.
const ADVICE: &str =
    "A terminal cannot draw this board. For its heat map, use `fences draw --by-wall -o heat.svg`.";

#[derive(clap::Args)]
pub struct Args {
    /// Count the loops of each length: a bar chart on a terminal, and else columns
    #[arg(long)]
    by_length: bool,
    /// Count the loops through each wall: a heat map on a terminal, and else columns
    #[arg(long)]
    by_wall: bool,
    /// Draw the chart and the heat map even in a pipe
    #[arg(long)]
    show: bool,
    #[command(flatten)]
    pub inputs: Inputs,
}

pub struct Count {
    breakdown: Breakdown,
    style: Showing,
}

enum Showing {
    Columns,
    Pictures(Look),
    Json,
}

impl Count {
    pub fn new(args: &Args, show: bool, options: &Options) -> Count {
        let breakdown = Breakdown::new().by_length(args.by_length).by_wall(args.by_wall);
        let style = match (options.json, show || args.show || io::stdout().is_terminal()) {
            (true, _) => Showing::Json,
            (false, true) => Showing::Pictures(options.look()),
            (false, false) => Showing::Columns,
        };
        Count { breakdown, style }
    }
}

impl Question for Count {
    type Answer = Result<Census, Stop>;

    fn ask(&self, entry: &Entry, limits: &Limits) -> Self::Answer {
        entry.board.query().limits(limits).census(self.breakdown)
    }

    fn stop(answer: &Self::Answer) -> Option<Stop> {
        answer.as_ref().err().copied()
    }

    fn draws(&self) -> bool {
        self.breakdown != Breakdown::new() && !matches!(self.style, Showing::Json)
    }

    fn print(&self, entry: &Entry, answer: &Self::Answer, out: &mut Sheet) -> io::Result<()> {
        match (&self.style, answer) {
            (Showing::Json, _) => {
                let json = Json::of(&entry.board).title(entry.title.as_deref());
                out.json(json.census(answer))
            }
            (_, Err(_)) => writeln!(out, "unknown"),
            (_, Ok(census)) if !self.draws() || census.total().is_zero() => {
                writeln!(out, "{}", census.total())
            }
            (Showing::Columns, Ok(census)) => print_columns(census, out),
            (&Showing::Pictures(look), Ok(census)) => {
                if census.by_wall().is_some() {
                    write!(out, "{}", look.picture(entry).advice(ADVICE).with_heat(census))?;
                }
                census.by_length().map_or(Ok(()), |lengths| print_chart(lengths, look, out))?;
                writeln!(out, "{}", census.total())
            }
        }
    }
}

/// A length and its loops; or each of a wall's posts, by its number or its row and column, and its
/// loops.
fn print_columns(census: &Census, out: &mut Sheet) -> io::Result<()> {
    for (length, loops) in census.by_length().into_iter().flatten() {
        writeln!(out, "{length}\t{loops}")?;
    }
    for (wall, loops) in census.by_wall().into_iter().flatten() {
        for post in Wall::ends(*wall) {
            match post.number() {
                Some(number) => write!(out, "{number}\t")?,
                None => write!(out, "{}\t{}\t", post.row, post.col)?,
            }
        }
        writeln!(out, "{loops}")?;
    }
    Ok(())
}

fn print_chart(lengths: &[(usize, Number)], look: Look, out: &mut Sheet) -> io::Result<()> {
    let Some(most) = lengths.iter().map(|(_, loops)| loops).max() else { return Ok(()) };
    let digits = most.to_string().len().max("loops".len());
    writeln!(out, "length  {:>digits$}", "loops")?;
    for (length, loops) in lengths {
        let bar = bar(loops.share_of(most), BAR_WIDTH, look.ascii);
        writeln!(out, "{length:>6}  {loops:>digits$}  {bar}")?;
    }
    Ok(())
}

/// A share of `width` characters, rounded up, so that even the least shows.
fn bar(share: f64, width: usize, ascii: bool) -> String {
    let parts: &[char] =
        if ascii { &['.', '#'] } else { &['▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'] };
    let last = ((share * (width * parts.len()) as f64).ceil() as usize).saturating_sub(1);
    let whole = std::iter::repeat_n(parts[parts.len() - 1], last / parts.len());
    whole.chain([parts[last % parts.len()]]).collect()
}
