//! `fences man` and `fences completions`: both are made from the definitions behind `--help`.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::Exit;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Completions {
    /// The shell to complete in
    pub shell: Shell,
}

/// Prints a shell's completion script, and ends the process.
pub fn completions(mut program: Command, shell: Shell) -> ! {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "fences", &mut script);
    if shell == Shell::Zsh {
        script = mended_for_zsh(&String::from_utf8_lossy(&script), &program).into_bytes();
    }
    print(&script)
}

/// `clap_complete` takes the first word for an input and looks for the command in the second, and it
/// offers no option after an input. Here the first word is either, and an input means `longest`.
fn mended_for_zsh(script: &str, program: &Command) -> String {
    let others = program.get_subcommands().map(Command::get_name).filter(|&it| it != "longest");
    let lines = script.split_inclusive('\n').filter(|line| !line.starts_with("'::paths "));
    String::from_iter(lines)
        .replace("$line[2]", "$line[1]")
        .replacen("(longest)", &format!("(^({}))", Vec::from_iter(others).join("|")), 1)
        .replacen("\":: :_fences_commands\"", "': :{_fences_commands; _files}'", 1)
        .replace("'*::paths ", "'*:paths ")
}

/// Prints one man page for all the commands, and ends the process.
pub fn man(program: Command) -> ! {
    let mut page = Vec::new();
    write_page(program, &mut page).expect("a Vec takes all");
    print(&page)
}

fn print(text: &[u8]) -> ! {
    let mut output = Output::new();
    output.append(text);
    output.end(Exit::Answered, None)
}

fn write_page(program: Command, page: &mut Vec<u8>) -> io::Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone()).title("FENCES");
    man.render_title(page)?;
    man.render_name_section(page)?;
    writeln!(
        page,
        ".SH SYNOPSIS\n\\fBfences\\fR [\\fICOMMAND\\fR] [\\fIOPTIONS\\fR] [\\fIINPUT\\fR]..."
    )?;
    man.render_description_section(page)?;
    man.render_options_section(page)?;
    writeln!(page, ".SH COMMANDS")?;
    for command in program.get_subcommands() {
        writeln!(page, ".SS fences {}", command.get_name())?;
        let man = Man::new(command.clone().mut_args(|arg| {
            let is_listed_above = arg.is_global_set() || arg.get_id() == "help";
            if is_listed_above { arg.hide(true) } else { arg }
        }));
        let mut sections = Vec::new();
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        let sections = String::from_utf8_lossy(&sections);
        let mut lines = sections.lines().filter(|line| !line.starts_with(".SH"));
        lines.try_for_each(|line| writeln!(page, "{line}"))?;
        write_closing_text(command, ".PP\n", page)?;
    }
    write_closing_text(&program, ".SH ", page)
}

/// The examples and tables that end a command's help, each under its heading and line for line.
fn write_closing_text(command: &Command, heading: &str, page: &mut Vec<u8>) -> io::Result<()> {
    let text = command.get_after_help().map_or(String::new(), ToString::to_string);
    for (title, lines) in text.split("\n\n").filter_map(|part| part.split_once('\n')) {
        writeln!(page, "{heading}{}\n.nf", title.trim_end_matches(':').to_uppercase())?;
        // Roff would curl the quotes and lengthen the dashes, and the line could not be pasted.
        let literal = lines.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq");
        writeln!(page, "{literal}\n.fi")?;
    }
    Ok(())
}
