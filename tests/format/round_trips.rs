//! What is written reads back the same, but for exactly the losses that are reported.

use testkit::Grid;
use zombie_fences::format::{Entry, Format, Json, Loss, Reader, WriteError, Written};
use zombie_fences::{Board, Mark, Marks, Post, Wall};

use crate::texts::{any_entry, board, boards, entries};

fn assert_read_back(entry: &Entry, losses: &[Loss], back: &Entry) {
    let lost = |kinds: &[Loss]| kinds.iter().any(|loss| losses.contains(loss));
    assert_eq!(back.board, entry.board);
    assert_eq!(back.title != entry.title, lost(&[Loss::Title, Loss::TitleSpelling]), "{entry:?}");
    assert_eq!(back.marks != entry.marks, lost(&[Loss::Marks, Loss::LoopAsWalls]), "{entry:?}");
    assert_eq!(
        back.loop_posts != entry.loop_posts,
        lost(&[Loss::Loop, Loss::LoopAsWalls, Loss::LoopAsAnswer])
    );
    if losses.contains(&Loss::LoopAsWalls) {
        assert_eq!(back.marks, Marks::along(entry.loop_posts.as_ref().unwrap()));
    }
}

#[test]
fn any_file_reads_back_in_every_format() {
    let mut rng = testkit::seeded(5);
    for &format in Format::ALL.iter().cycle().take(300 * Format::ALL.len()) {
        let entries = std::iter::repeat_with(|| any_entry(&mut rng));
        let written = entries.filter_map(|entry| Some((format.write(&entry).ok()?, entry)));
        let written: Vec<_> = written.take(4).collect();
        let text =
            written.iter().map(|(w, _)| &*w.text).chain([format.ending()]).collect::<String>();
        let mut readers = vec![Reader::new(text.as_bytes()).format(format)];
        let is_recognised = !written[0].0.losses.contains(&Loss::Recognition);
        readers.extend(
            (format != Format::Grid && is_recognised).then(|| Reader::new(text.as_bytes())),
        );
        for reader in readers {
            let read: Vec<Entry> = reader.map(|entry| entry.expect(&text)).collect();
            assert_eq!(read.len(), written.len(), "{text}");
            for ((written, entry), back) in written.iter().zip(&read) {
                assert_read_back(entry, &written.losses, back);
            }
        }
    }
}

#[test]
fn every_format_reads_the_same_inside_markdown_code_fences() {
    let entry = Entry::new(Board::parse("32-\n---\n-1-").unwrap());
    for format in Format::ALL {
        let text = format.write(&entry).unwrap().text;
        let (text, name) = (text.trim_end(), format.name());
        let page = format!("```\n{text}\n```\n## Next\n\n  ```` {name}\r\n{text}\n````");
        let read = entries(page.as_bytes()).into_iter().map(|entry| entry.expect(&page));
        let read: Vec<_> = read.map(|entry| (entry.board, entry.title)).collect();
        assert_eq!(read, [None, Some("Next".into())].map(|title| (entry.board.clone(), title)));
    }
}

#[test]
fn every_tiny_board_is_recognised_or_says_that_it_is_not() {
    let sizes = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (4, 1), (2, 2), (3, 2)];
    let mut unrecognised = 0;
    // Nothing that is packed can be mistaken, and packing is slow.
    let formats = || Format::ALL.iter().filter(|&&format| format != Format::Penpa);
    for board in sizes.into_iter().flat_map(|(r, c)| Grid::all(r, c)).map(|grid| board(&grid)) {
        let entry = Entry::new(board);
        for written in formats().filter_map(|format| format.write(&entry).ok()) {
            let is_recognised = Board::parse(&written.text).is_ok_and(|back| back == entry.board);
            assert_eq!(
                !written.losses.contains(&Loss::Recognition),
                is_recognised,
                "{}",
                written.text
            );
            unrecognised += usize::from(!is_recognised);
        }
    }
    assert!(unrecognised > 0);
}

#[test]
fn the_largest_board_reads_back() {
    let grid = testkit::scattered(512, 512, 0.1, &[0, 1, 2, 3], &mut testkit::seeded(1));
    let entry = Entry::new(board(&grid));
    assert!(matches!(Format::Penpa.write(&entry), Err(WriteError::TooLargeForPenpa { .. })));
    for format in Format::ALL.iter().filter(|&&format| format != Format::Penpa) {
        assert_eq!(Board::parse(&format.write(&entry).unwrap().text).unwrap(), entry.board);
    }
}

#[test]
fn what_the_reader_passed_over_is_reported() {
    for (text, losses) in [
        ("slither/2/1/.3", &[Loss::UnknownClues][..]),
        ("pzprv3.1/slither/1/2/- 3/0 1/0 0 0/0 0/0 0", &[Loss::UnknownClues, Loss::Shades]),
    ] {
        let entry = Reader::new(text.as_bytes()).next().unwrap().unwrap();
        let written = Format::Json.write(&entry).unwrap();
        assert_eq!((boards(&written.text), &written.losses[..]), (vec!["-3".into()], losses));
    }
}

#[test]
fn a_board_that_does_not_fit_is_refused() {
    let mut entry = Entry::new(Board::blank(2, 3).unwrap());
    let outside = Wall::below(Post::new(2, 0));
    assert!(matches!(
        Format::Icpc.write(&entry),
        Err(WriteError::NotSquare { rows: 2, cols: 3, .. })
    ));
    assert!(matches!(
        Format::Loopy.write(&entry),
        Err(WriteError::TooSmallForLoopy { rows: 2, cols: 3, .. })
    ));
    entry.marks.set(outside, Some(Mark::Wall));
    assert_eq!(Format::Pzprv3.write(&entry), Err(WriteError::OffBoard(outside)));
}

#[test]
fn the_signatures_that_take_either_kind_of_board_still_fit_their_released_uses() {
    let write: fn(Format, &Entry) -> Result<Written, WriteError> = Format::write;
    let entry = Box::new(Entry::new("4".parse().unwrap()));
    let Entry { board, .. }: &Entry = &entry;
    let json = Vec::from_iter([&*entry].map(Json::entry));
    assert_eq!(json[0].to_string(), Json::new(board).to_string());
    assert_eq!(write(Format::Grid, &entry), Format::Grid.write(&entry));
}
