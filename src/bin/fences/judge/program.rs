//! Runs the program once, within limits of time, memory and output.
//!
//! Its three streams are files, as at most contests. So it cannot block the judge by leaving its
//! input unread, nor can a child of it by holding its output open.

use std::ffi::OsString;
use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use zombie_fences::Cancel;

use super::allowance::Allowance;
use super::family::Family;
use super::meter::{Meter, Usage};

/// The most that a run may write to standard output, and to standard error.
pub const MOST_OUTPUT_MIB: [u64; 2] = [8, 64];
/// So many bytes of standard error are kept, from its end.
const ERRORS_KEPT: u64 = 4 << 10;
/// The pause between looks at a run starts at the first and doubles up to the second.
const PAUSES: [Duration; 2] = [Duration::from_micros(100), Duration::from_millis(4)];

pub struct Program<'a> {
    /// Its name, and then its arguments.
    pub words: &'a [OsString],
    /// By the clock.
    pub time_limit: Duration,
    pub allowance: Allowance,
    pub cancel: &'a Cancel,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub usage: Usage,
    pub output: String,
    pub errors: String,
    pub touched_input: bool,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfProcessorTime,
    OutOfMemory,
    /// It wrote too much to standard output (0) or standard error (1).
    Flooded(usize),
    Interrupted,
}

impl Program<'_> {
    pub fn run(&self, input: &str) -> Result<Run, String> {
        let (stdin, outputs) = streams(input).map_err(|error| {
            let (directory, variable) =
                (env::temp_dir(), if cfg!(unix) { "TMPDIR" } else { "TMP" });
            format!("cannot make files in {directory:?}: {error}; set {variable} to another place")
        })?;
        self.try_run(stdin, outputs).map_err(|error| {
            let name = &self.words[0];
            let is_here = error.kind() == io::ErrorKind::NotFound && Path::new(name).is_file();
            let advice = if is_here { "; try `./` before it, or check its `#!` line" } else { "" };
            format!("cannot run {name:?}: {error}{advice}")
        })
    }

    fn try_run(&self, mut stdin: File, outputs: [File; 2]) -> io::Result<Run> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(stdin.try_clone()?);
        command.stdout(outputs[0].try_clone()?).stderr(outputs[1].try_clone()?);
        let mut meter = Meter::start();
        let mut family = Family::spawn(&mut command)?;
        let start = Instant::now();
        let ending = self.watch(&mut family, &mut meter, start, &outputs)?;
        let time = start.elapsed();
        drop(family);
        let usage = meter.finish();
        let ending = match ending {
            Ending::Exited(_) => self.excess(usage).unwrap_or(ending),
            _ => ending,
        };

        let [stdout, stderr] = outputs;
        let errors_from = stderr.metadata()?.len().saturating_sub(ERRORS_KEPT);
        let is_accessed = stdin.metadata()?.accessed().is_ok_and(|at| at > SystemTime::UNIX_EPOCH);
        Ok(Run {
            ending,
            time,
            usage,
            output: text(stdout, 0)?,
            errors: text(stderr, errors_from)?,
            touched_input: is_accessed || stdin.stream_position()? > 0,
        })
    }

    fn watch(
        &self,
        family: &mut Family,
        meter: &mut Meter,
        start: Instant,
        outputs: &[File],
    ) -> io::Result<Ending> {
        let mut pause = PAUSES[0];
        loop {
            let (is_late, status) = (start.elapsed() > self.time_limit, family.status()?);
            for (stream, file) in outputs.iter().enumerate() {
                if file.metadata()?.len() > MOST_OUTPUT_MIB[stream] << 20 {
                    return Ok(Ending::Flooded(stream));
                }
            }
            match status {
                _ if self.cancel.is_cancelled() => return Ok(Ending::Interrupted),
                Some(status) => return Ok(Ending::Exited(status)),
                None => {}
            }
            if let Some(ending) = self.excess(meter.look()).or(is_late.then_some(Ending::OutOfTime))
            {
                return Ok(ending);
            }
            thread::sleep(pause);
            pause = PAUSES[1].min(2 * pause);
        }
    }

    fn excess(&self, usage: Usage) -> Option<Ending> {
        let memory = self.allowance.lacks_memory_for(usage).then_some(Ending::OutOfMemory);
        memory.or(self.allowance.lacks_time_for(usage).then_some(Ending::OutOfProcessorTime))
    }
}

/// Temporary files for standard input, and for the two outputs.
fn streams(input: &str) -> io::Result<(File, [File; 2])> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    // Reading by `mmap` or through `/dev/stdin` moves no offset, but does move this time.
    stdin.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH))?;
    Ok((stdin, [tempfile::tempfile()?, tempfile::tempfile()?]))
}

fn text(mut file: File, from: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(MOST_OUTPUT_MIB[0] << 20).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
