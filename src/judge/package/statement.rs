//! The statement in LaTeX, with its pictures.

use std::ops::RangeInclusive;

use super::data::{Data, Group};
use super::file::{File, patched};
use crate::board::Loop;
use crate::budget::Limits;
use crate::draw::{Picture, Press};
use crate::judge::rules::Rules;

/// The width of a picture, in pixels.
const WIDTH: f32 = 600.0;

pub fn files(rules: &Rules, data: &Data, limits: &Limits) -> Vec<File> {
    let case = &data.samples[0].cases[0];
    let shorter = case.shorter_loop(limits);
    let caption = match (shorter.as_ref().map(Loop::length), case.length()) {
        (Some(shorter), Some(longest)) => format!(
            "Two fences for Sample Input 1. The left one has ${shorter}$ walls. \
             The right one has ${longest}$, and no fence has more."
        ),
        (_, Some(longest)) => format!("A longest fence for Sample Input 1, of ${longest}$ walls."),
        (_, None) => "The town of Sample Input 1, which has no fence.".to_owned(),
    };
    let shorter = shorter.iter().map(|fence| ("shorter.png", Some(fence)));
    let (mut files, mut pictures) = (Vec::new(), Vec::new());
    for (name, fence) in shorter.chain([("longest.png", case.longest.as_ref())]) {
        let page = Picture::new(&case.board).with_loop(fence).page();
        let png = Press::new().png(&page, 96.0 * WIDTH / page.width()).expect("it is small");
        files.push(File::new(format!("problem_statement/{name}"), png));
        pictures.push(format!(r"\includegraphics[width=0.3\textwidth]{{{name}}}"));
    }
    let blanks = [
        ("@PICTURES@", &*pictures.join("\n  ")),
        ("@CAPTION@", &caption),
        ("@MOST_BOARDS@", &data.groups[0].subtask.rules.per_run.to_string()),
        ("@SIDES@", &within("n", &rules.sides)),
        ("@CLUES@", &within("d", &rules.clues)),
        ("@NEEDS_CLUE@", if rules.needs_clue { " At least one lot has a number." } else { "" }),
        ("@SCORING@", &scoring(&data.groups)),
        ("@LESSONS@", &lessons(data)),
    ];
    let text = patched(include_str!("templates/problem.tex"), &blanks);
    files.push(File::new("problem_statement/problem.en.tex", text));
    files
}

fn within(letter: &str, range: &RangeInclusive<usize>) -> String {
    match (range.start(), range.end()) {
        (least, most) if least == most => format!("{letter} = {most}"),
        (least, most) => format!(r"{least} \le {letter} \le {most}"),
    }
}

fn scoring(groups: &[Group]) -> String {
    if groups.len() == 1 {
        return String::new();
    }
    let row = |(number, Group { subtask, .. }): (usize, &Group)| {
        let (points, side, towns) = (subtask.points, subtask.most_side(), subtask.rules.per_run);
        format!(r"${number}$ & ${points}$ & ${side}$ & ${towns}$ \\ \hline")
    };
    let rows = Vec::from_iter((1..).zip(groups).map(row)).join("\n");
    patched(include_str!("templates/scoring.tex"), &[("@ROWS@", &rows)])
}

fn lessons(data: &Data) -> String {
    let places = (1..).zip(&data.samples).skip(1).flat_map(|(sample, test)| {
        (1..=test.cases.len()).map(move |town| format!("In town {town} of Sample Input {sample}"))
    });
    let items = places.zip(&data.lessons).map(|(place, it)| format!("  \\item {place}, {it}.\n"));
    match items.collect::<String>() {
        items if items.is_empty() => items,
        items => format!(
            "\n\\section*{{Notes on the samples}}\n\n\\begin{{itemize}}\n{items}\\end{{itemize}}\n"
        ),
    }
}
