//! The addresses of Kanpen, PencilBox's applet, as puzz.link's menu writes them.
//!
//! ```text
//! http://www.kanpen.net/slitherlink.html?problem=2/3/3_2_._/._._._/   rows, columns, the rows
//! http://www.kanpen.net/slitherlink.html?pzpr=/3/2/3ch                as in `url`
//! ```

use super::complaint::{Complaint, Flaw};
use super::error::offset_in;
use super::rows::Rows;
use super::{Entry, header, row, title, url};

/// The puzzle's name, and the query.
fn parts(line: &str) -> Option<(&str, &str)> {
    let (page, query) = title::unwrapped(line).split_once(".html?")?;
    let name = page.rsplit('/').next().filter(|_| !page.contains(row::is_space))?;
    let is_kanpen = page.contains("kanpen") || url::is_slitherlink(name);
    (is_kanpen && (query.starts_with("problem=") || query.starts_with("pzpr=")))
        .then_some((name, query))
}

pub(super) fn is_address(line: &str) -> bool {
    parts(line).is_some()
}

pub(super) fn read(line: &str, warnings: &mut Vec<Flaw>) -> Result<Entry, Flaw> {
    let flaw = |cause, part: &str| (cause, offset_in(line, part));
    let (name, query) = parts(line).ok_or((Complaint::NoAddress, 0))?;
    let (key, value) = query.split_once('=').unwrap_or(("", query));
    if !url::is_slitherlink(name) {
        return Err(flaw(Complaint::other_puzzle(name), name));
    } else if key == "pzpr" {
        return url::read_parts(line, value.split('/'), &value[value.len()..], warnings);
    }
    let mut parts = value.trim_end_matches('/').split('/');
    let mut side = |expected| {
        let part = parts.next().unwrap_or(&value[value.len()..]);
        header::side(part, expected).map_err(|cause| flaw(cause, part))
    };
    let (wanted_rows, wanted) = (side("the number of rows")?, side("the number of columns")?);
    let mut rows = Rows::default();
    for part in parts {
        let items = || part.split('_').filter(|item| !item.is_empty());
        let found = items().count();
        if rows.count() == wanted_rows {
            return Err(flaw(Complaint::Expected("the end of the address"), part));
        } else if found != wanted {
            return Err(flaw(Complaint::RowLength { section: "clues", found, wanted }, part));
        }
        for item in items() {
            row::clue(item).and_then(|cell| rows.push(cell)).map_err(|cause| flaw(cause, item))?;
        }
        rows.end_row().map_err(|cause| flaw(cause, part))?;
    }
    if rows.count() < wanted_rows {
        return Err(flaw(Complaint::Expected("another row"), &value[value.len()..]));
    }
    rows.into_board().map(Entry::new).map_err(|cause| flaw(cause, value))
}
