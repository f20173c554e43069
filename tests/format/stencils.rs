//! Masks and loops to hide.

use zombie_fences::Cell;
use zombie_fences::format::{ReadError, Reader, Stencil};

fn read(bytes: impl AsRef<[u8]>) -> Result<Stencil, ReadError> {
    Reader::new(bytes.as_ref()).stencil()
}

#[test]
fn a_picture_comes_in_any_encoding_and_with_any_line_break() {
    let utf16 = "\u{feff}2x2\r\n█·\r\n·█".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [b"#.\n.#".to_vec(), b"x -\r- x\r".to_vec(), b"#\xb7\r\n\xb7#".to_vec(), utf16] {
        let stencil = read(&bytes).unwrap();
        assert_eq!(stencil.size(), (2, 2));
        assert_eq!(Vec::from_iter(stencil.cells()), [Cell::new(0, 0), Cell::new(1, 1)]);
    }
}

#[test]
fn a_bad_picture_is_refused_at_its_place() {
    for (text, start) in [
        ("##\n#", "line 2, column 2: short row"),
        ("#\n\n##", "line 3, column 3: long row"),
        ("2x3\n##\n##", "line 1, column 1: this is not the size of the picture, 2x2"),
        (&"#\n".repeat(9999), "line 513, column 2: a board has 1 to 512"),
        (&"#".repeat(513), "line 1, column 514: a board has 1 to 512"),
        ("22\n22\n\n33\n33", "a second board starts on line 4"),
        ("## \n ##", "line 2, column 1: this row is out of line"),
        ("x\t\n\tx", "line 2, column 1: this row is out of line"),
        ("███\n█ █\n███", "line 2, column 2: this row is out of line"),
        ("##\n#?", "line 2, column 2: stray character '?'"),
        ("2x2\n#,#\n#,.", "line 2, column 2: stray character ','"),
        ("Ring\n###\n#.#", "line 1, column 1: stray character 'R'"),
        ("", "the input is empty"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn spaces_may_part_the_signs() {
    for (text, cells) in [("  # # #\n  # # #  ", 6), ("#.#\n # . #", 4)] {
        let stencil = read(text).unwrap();
        assert_eq!((stencil.size(), stencil.cells().count()), ((2, 3), cells));
    }
}

#[test]
fn a_board_is_a_shape_only_if_some_cells_have_clues_and_some_have_none() {
    let shape = |text: &str| Reader::new(text.as_bytes()).shape().map_err(|it| it.to_string());
    assert_eq!(shape("11\n1-").unwrap(), shape("##\n#.").unwrap());
    assert!(shape("##\n##").is_ok());
    assert!(shape("1 1\n1 0").unwrap_err().contains("a clue in every cell"));
    assert!(shape("x,x\nx,").unwrap_err().contains("no cell is filled"));
}
