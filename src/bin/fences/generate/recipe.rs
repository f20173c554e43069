//! From the options of `generate`, and the files that they name, to a recipe.

use std::path::{Path, PathBuf};

use zombie_fences::format::{Entry, Format, Stencil};
use zombie_fences::{AnyBoard, Board, GenerateError, Recipe, Shape, Tiling};

use super::Args;
use crate::input;
use crate::options::{Inputs, Options};

/// The file of an option, and what it holds.
struct File<'a>(&'a Path, Stencil<AnyBoard>);

/// The recipe, and a format that can hold its puzzles.
pub fn read(
    args: &Args,
    inputs: &Inputs,
    options: &Options,
) -> Result<(Recipe<AnyBoard>, Format), String> {
    if let Some(path) = inputs.paths.first() {
        return Err(format!("`generate` reads no boards, and was given {path:?}; see `--board`"));
    }
    let shape = args.shape.as_ref().map(|path| input::shape(path, options)).transpose()?;
    let (mask, hidden) = (File::read(&args.mask, options)?, File::read(&args.hidden, options)?);
    let whole = match File::read(&args.board, options)? {
        Some(file) => file.1.board().clone(),
        None => lay(args, shape.as_ref(), [("mask", &mask), ("loop's board", &hidden)])?,
    };
    let mut entry = Entry::of(whole.clone());
    if let Some(shape) = &shape {
        entry = entry.cut(shape).map_err(|error| error.to_string())?;
    }
    let is_plain = matches!(entry.board, AnyBoard::Squares(_)) && !options.json;
    let format = args.to.unwrap_or(if is_plain { Format::Sized } else { Format::Json });
    options.agree_with(format)?;
    format.write(&entry).map_err(|error| error.to_string())?;

    let mut recipe = style(Recipe::on(entry.board), args);
    if let Some(File(path, stencil)) = mask {
        let stencil = stencil.onto(&whole, shape.as_ref()).map_err(|error| blame(path, error))?;
        recipe = recipe.mask(stencil.cells());
    }
    if let Some(File(path, stencil)) = hidden {
        let (stencil, limits) =
            (stencil.onto(&whole, shape.as_ref()), options.resources().limits());
        let fence =
            stencil.and_then(|it| it.to_loop(&limits)).map_err(|error| blame(path, error))?;
        recipe = recipe.hiding(fence);
    }
    Ok((recipe, format))
}

impl File<'_> {
    fn read<'a>(path: &'a Option<PathBuf>, options: &Options) -> Result<Option<File<'a>>, String> {
        path.as_deref().map(|path| Ok(File(path, input::any_stencil(path, options)?))).transpose()
    }
}

fn blame(path: &Path, error: GenerateError) -> String {
    match error {
        GenerateError::Limit(stop) => format!("{path:?}: the board was not solved: {stop}"),
        error => format!("{path:?}: {error}"),
    }
}

/// The blank board, before it is cut. Without a size it takes that of a picture, or a file's map.
fn lay(
    args: &Args,
    shape: Option<&Shape>,
    files: [(&str, &Option<File>); 2],
) -> Result<AnyBoard, String> {
    let boards =
        files.into_iter().filter_map(|(name, file)| Some((name, file.as_ref()?.1.board())));
    let drawn = boards.clone().filter_map(|(name, board)| match board {
        AnyBoard::Squares(board) => Some((name, (board.rows(), board.cols()))),
        AnyBoard::Map(_) => None,
    });
    let stated = args.size.or(shape.map(Shape::size)).map(|size| ("board", size));
    let map = boards.clone().find(|(_, board)| matches!(board, AnyBoard::Map(_)));
    if let (None, None, Some((_, map))) = (stated, args.tiling, map) {
        return Ok(map.clone());
    }
    let mut sizes = stated.into_iter().chain(drawn);
    let (name, size @ (rows, cols)) =
        sizes.next().ok_or("`--tiling` needs a size, such as 10x10")?;
    match (args.tiling.unwrap_or_default(), sizes.find(|&(_, other)| other != size)) {
        (Tiling::Squares, Some((other, (its_rows, its_cols)))) if shape.is_none() => {
            Err(format!("the {name} is {rows}x{cols}, but the {other} is {its_rows}x{its_cols}"))
        }
        (Tiling::Squares, _) => {
            Board::blank(rows, cols).map(Into::into).map_err(|it| it.to_string())
        }
        (tiling, _) => tiling.map(rows, cols).map(Into::into).map_err(|it| it.to_string()),
    }
}

fn style(mut recipe: Recipe<AnyBoard>, args: &Args) -> Recipe<AnyBoard> {
    recipe = args.symmetry.into_iter().fold(recipe, Recipe::symmetry);
    recipe = args.grade.into_iter().fold(recipe, Recipe::grade);
    recipe = args.needs.iter().copied().fold(recipe, Recipe::needs);
    recipe = args.score.iter().cloned().fold(recipe, Recipe::score);
    recipe = args.density.iter().cloned().fold(recipe, Recipe::density);
    recipe = args.fill.iter().cloned().fold(recipe, Recipe::fill);
    recipe = args.mix.iter().fold(recipe, |it, (clue, shares)| it.share(*clue, shares.clone()));
    recipe = if args.vary { recipe.varied() } else { recipe };
    if args.rising { recipe.rising() } else { recipe }
}
