//! The `boards` command: prints seeded boards in the `sized` format, each under its family's name.

use std::io::{self, BufWriter, Write};

use clap::Parser;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use testkit::Family;
use testkit::rand::Rng;

/// Prints seeded boards in the `sized` format, each under a `#` line with its family.
#[derive(Parser)]
#[command(name = "boards")]
struct Options {
    #[arg(value_parser = side())]
    rows: usize,
    #[arg(value_parser = side())]
    cols: usize,
    /// How many boards.
    #[arg(short = 'n', long, default_value_t = 1)]
    count: usize,
    /// The same seed gives the same boards.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The families to take in turn; by default all of them.
    #[arg(long, value_delimiter = ',', value_parser = family())]
    family: Vec<Family>,
    /// Instead, this percentage of the clues of a loop that runs all over the board.
    #[arg(long, conflicts_with = "family", value_parser = clap::value_parser!(u8).range(..=100))]
    percent: Option<u8>,
}

fn side() -> RangedU64ValueParser<usize> {
    (1..=512).into()
}

fn family() -> impl TypedValueParser<Value = Family> {
    PossibleValuesParser::new(Family::all().map(|family| family.name))
        .try_map(|name| Family::named(&name).ok_or("no such family"))
}

fn print(Options { rows, cols, count, seed, family, percent }: Options) -> io::Result<()> {
    let families = if family.is_empty() { Family::all().collect() } else { family };
    let mut rng = testkit::seeded(seed);
    let mut out = BufWriter::new(io::stdout().lock());
    for family in families.iter().cycle().take(count) {
        match percent {
            Some(percent) => {
                let (density, pull) = (f64::from(percent) / 100.0, rng.random_range(1.0..2.0));
                let grid = testkit::planted_throughout(rows, cols, density, pull, &mut rng);
                writeln!(out, "# planted-{percent}%\n{grid}")?;
            }
            None => writeln!(out, "# {}\n{}", family.name, family.board(rows, cols, &mut rng))?,
        }
    }
    out.flush()
}

fn main() -> io::Result<()> {
    match print(Options::parse()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
