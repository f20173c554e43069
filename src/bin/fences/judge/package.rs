//! `--package`: the library's whole problem, as files.

use std::fmt::Write;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use zombie_fences::certificates::Folder;
use zombie_fences::format::{Format, Json};
use zombie_fences::judge::package::{Package, PackageError, Plan};
use zombie_fences::{Cancel, Limits, Longest};

use super::args::Args;
use super::report::Tally;
use super::suite;
use crate::input::Input;
use crate::options::{Inputs, Options};
use crate::output::say;
use crate::progress::Commentary;
use crate::{Exit, interrupt};

/// For each answer. The hardest of our own boards up to 20×20 need a small part of it.
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Makes the package and writes it. Gives what to print, and how to end.
pub fn write(
    directory: &Path,
    args: &Args,
    inputs: Inputs,
    options: &Options,
) -> Result<(String, Exit), String> {
    let unwritable = |error| format!("cannot write to {directory:?}: {error}");
    let warn = |note: &str| (!options.quiet).then(|| say(note));
    let plan = plan(args, inputs, options)?;
    require_room(directory, 0).map_err(unwritable)?;

    let cancel = interrupt::listen_for_any_end();
    let limits = options.resources().limits().time(options.time_limit.unwrap_or(TIME_LIMIT));
    let limits = limits.cancel(cancel.clone());
    let mut progress = Commentary::about(|| "answering the tests".to_owned());
    let package = match plan.make(&limits) {
        Ok(package) => package,
        Err(PackageError::Cancelled) => return Ok((String::new(), Exit::Limit)),
        Err(error) => {
            return Err(format!("{error}; allow more by `--sides`, `--clues` or the limits"));
        }
    };
    let mut uncertified = Vec::new();
    let fill = |aside: &Path| {
        save(&package, aside)?;
        if args.certify {
            uncertified = certify(&package, aside, &limits, &cancel, &mut progress)?;
        }
        Ok(!cancel.is_cancelled())
    };
    if !fill_at_once(directory, fill).map_err(unwritable)? {
        return Ok((String::new(), Exit::Limit));
    }

    package.notes().iter().chain(&uncertified).for_each(|note| _ = warn(note));
    if !has_short_name(directory) {
        warn("verifyproblem wants a directory whose name has only a to z and 0 to 9; rename it");
    }
    let mut tally = Tally::default();
    (tally.boards, tally.runs) = (package.answers().count(), package.test_count());
    let text = format!("wrote a package of {}\n", tally.sentence("test"));
    let is_whole = !package.lacks_own() && uncertified.is_empty();
    let exit = if is_whole { Exit::Answered } else { Exit::Limit };
    Ok((if options.json { tally.json("written") } else { text }, exit))
}

fn plan(args: &Args, inputs: Inputs, options: &Options) -> Result<Plan, String> {
    if args.to != Format::Icpc {
        return Err("a package's statement and solutions are for `--to icpc` alone".to_owned());
    }
    let mut plan = Plan::new(args.rules()?).random(args.boards, options.seed.unwrap_or(0));
    if !inputs.paths.is_empty() {
        for (place, entry) in suite::placed(Input::new(inputs, options))? {
            plan.add(&place, entry.board).map_err(|breach| suite::complaint(&place, &breach))?;
        }
    }
    Ok(plan)
}

/// It is an error if the directory holds more than so many things of ours.
fn require_room(directory: &Path, ours: usize) -> io::Result<()> {
    match directory.read_dir().map(Iterator::count) {
        Ok(count) if count > ours => {
            let message = "it is not empty; remove it, or name another directory";
            Err(io::Error::new(ErrorKind::AlreadyExists, message))
        }
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

/// The files are written aside, and moved into the directory only if `fill` says that all are there.
fn fill_at_once(
    directory: &Path,
    fill: impl FnOnce(&Path) -> io::Result<bool>,
) -> io::Result<bool> {
    fs::create_dir_all(directory)?;
    let aside = tempfile::tempdir_in(directory)?;
    if !fill(aside.path())? {
        return Ok(false);
    }
    require_room(directory, 1)?;
    for entry in aside.path().read_dir()?.collect::<io::Result<Vec<_>>>()? {
        fs::rename(entry.path(), directory.join(entry.file_name()))?;
    }
    Ok(true)
}

fn save(package: &Package, directory: &Path) -> io::Result<()> {
    for file in package.files() {
        let path = directory.join(&file.path);
        fs::create_dir_all(path.parent().expect("it is in the directory"))?;
        fs::write(&path, &file.bytes)?;
        #[cfg(unix)]
        if file.is_script {
            fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        }
    }
    if let Some(path) = package.engine() {
        fs::copy(env::current_exe()?, directory.join(path))?;
    }
    Ok(())
}

/// Saves a certificate for each answer, with an index of them. Names those that a limit kept short.
fn certify(
    package: &Package,
    directory: &Path,
    limits: &Limits,
    cancel: &Cancel,
    progress: &mut Commentary,
) -> io::Result<Vec<String>> {
    let directory = directory.join("certificates");
    let folder = Folder::create(&directory)?;
    let (mut index, mut uncertified) = ("certificate\ttest\tline\n".to_owned(), Vec::new());
    for (number, answer) in (1..).zip(package.answers()).take_while(|_| !cancel.is_cancelled()) {
        let (test, line) = (answer.test, answer.line);
        progress.show(&format!("certifying {test}"));
        let (longest, certificate) = answer.board.query().limits(limits).certify_longest();
        let is_proved = !matches!(longest, Longest::Limit { .. });
        assert!(!is_proved || longest.length() == answer.length, "two answers for {test}");
        folder.save(number, Json::new(answer.board).longest(&longest), &certificate)?;
        let _ = writeln!(index, "{number:05}\t{test}\t{line}");
        if !is_proved || certificate.stop().is_some() {
            uncertified
                .push(format!("line {line} of {test}.ans is uncertified: a limit came first"));
        }
    }
    fs::write(directory.join("index.tsv"), index)?;
    Ok(uncertified)
}

/// The format takes the directory's name for the problem's, and allows few characters in it.
fn has_short_name(directory: &Path) -> bool {
    let path = directory.canonicalize().unwrap_or_else(|_| directory.to_owned());
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
