//! What the program may use in one run.

use std::time::Duration;

use super::meter::{MEASURES_MEMORY, MEASURES_TIME, Usage};
use crate::options::seconds;

#[derive(Clone, Copy, clap::Args)]
pub struct Allowance {
    /// Limit the program's processor time in a run, over all its threads and processes
    #[arg(long, value_name = "SECONDS", value_parser = processor_time)]
    #[arg(allow_negative_numbers = true, conflicts_with_all = ["write", "package"])]
    pub program_time: Option<Duration>,

    /// Limit the program's resident memory
    #[arg(long, value_name = "MIB", value_parser = mebibytes)]
    #[arg(allow_negative_numbers = true, conflicts_with_all = ["write", "package"])]
    pub program_memory: Option<u32>,
}

impl Allowance {
    /// The time by the clock that lets the program use its processor time, even on a busy machine.
    pub fn least_clock_time(self) -> Duration {
        3 * self.program_time.unwrap_or_default()
    }

    pub fn lacks_time_for(self, usage: Usage) -> bool {
        self.program_time.is_some_and(|most| usage.processor > most)
    }

    pub fn lacks_memory_for(self, usage: Usage) -> bool {
        self.program_memory.is_some_and(|most| usage.memory > u64::from(most) << 20)
    }
}

fn processor_time(text: &str) -> Result<Duration, &'static str> {
    if MEASURES_TIME {
        seconds(text)
    } else {
        Err("it is measured only on Unix; use `--time-limit`")
    }
}

fn mebibytes(text: &str) -> Result<u32, &'static str> {
    match text.parse() {
        _ if !MEASURES_MEMORY => Err("it is measured only on Linux"),
        Ok(mebibytes @ 1..) => Ok(mebibytes),
        _ => Err("expected a whole number of MiB above 0, such as 256"),
    }
}
