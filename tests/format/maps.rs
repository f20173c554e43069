//! Maps in JSON, and as Loopy's IDs and saved games.

use testkit::rand::Rng;
use testkit::rand::seq::IndexedRandom;
use testkit::{Polygons, Random};
use zombie_fences::format::{Entry, Format, Loss, Reader, WriteError};
use zombie_fences::{AnyBoard, Board, Cell, Map, Mark, Post, Shade, Shape, Tiling, Wall};

const PAIR: &str = r#""posts":[[0,0],[2,0],[1,2],[3,2]],"cells":[[0,1,2],[1,3,2]]"#;

fn read(text: &str) -> Result<Entry<AnyBoard>, String> {
    Reader::new(text.as_bytes()).any_board().next().unwrap().map_err(|error| error.to_string())
}

fn map_of(entry: &Entry<AnyBoard>) -> &Map {
    let AnyBoard::Map(map) = &entry.board else { panic!("{entry:?} is no map") };
    map
}

fn write(format: Format, entry: &Entry<AnyBoard>) -> String {
    format.write(entry).unwrap().text
}

fn marked(map: Map, rng: &mut Random) -> Entry<AnyBoard> {
    let marks = [Some(Mark::Wall), Some(Mark::Cross), None];
    let marks = map.walls().filter_map(|wall| Some((wall, (*marks.choose(rng)?)?))).collect();
    let mut entry = Entry::of(map);
    entry.marks = marks;
    entry
}

fn assert_refused(cases: &[(&str, &str)]) {
    for (text, message) in cases {
        let error = read(&text.replace("PAIR", PAIR)).expect_err(text);
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn json_holds_any_map_to_the_last_digit() {
    let mut rng = testkit::seeded(1);
    for _ in 0..300 {
        let Polygons { mut posts, cells, clues } =
            Polygons::random(&mut rng, 3, 4).scattered(&mut rng, 0.5);
        let scale = 10_f64.powi(rng.random_range(-20..13));
        posts
            .as_flattened_mut()
            .iter_mut()
            .for_each(|it| *it = (*it + rng.random_range(-0.1..0.1)) * scale);
        let mut entry = marked(Map::new(posts, cells, clues).unwrap(), &mut rng);
        entry.title = Some("NaN".into());
        entry.shades = vec![(Cell::numbered(0), Shade::Inside)];
        entry.loop_posts = Some([3, 1, 999].map(Post::numbered).to_vec());
        assert_eq!(read(&write(Format::Json, &entry)), Ok(entry));
    }
}

#[test]
fn a_map_is_written_with_numbers_for_places() {
    let text =
        format!(r#"{{{PAIR},"clues":[3,null],"walls":[[0,1]],"crosses":[[2,3]],"loop":[0,1,2]}}"#);
    assert_eq!(write(Format::Json, &read(&text).unwrap()), text + "\n");
}

#[test]
fn clues_and_numbers_may_be_spelled_as_other_programs_do() {
    let plain = read(&format!(r#"{{{PAIR},"clues":[3,null]}}"#));
    for clues in ["[3.0,NaN]", "[3,-1]", r#"["3",""]"#, r#"["3","-"]"#] {
        let floats = PAIR.replace('2', "2.0").replace('3', "0.3e1");
        assert_eq!(read(&format!(r#"{{"clues":{clues},{floats}}}"#)), plain, "{clues}");
    }
    assert_eq!(map_of(&read(&format!("{{{PAIR}}}")).unwrap()).clues(), [None; 2]);
}

#[test]
fn a_tiling_may_be_named() {
    let entry = read(r#"{"tiling":"hexagons","rows":1,"cols":2,"clues":[6,null]}"#).unwrap();
    let blank = Tiling::Hexagons.map(1, 2).unwrap();
    assert_eq!(map_of(&entry), &blank.with_clues(vec![Some(6), None]).unwrap());
}

#[test]
fn a_record_of_squares_may_have_fields_named_as_a_maps() {
    for more in
        [r#""cells":2,"posts":6"#, r#""cells":[[0,0]],"posts":[[0,1]]"#, r#""tiling":"squares""#]
    {
        for board in [r#""clues":["3-"]"#, r#""clues":[[3,null]]"#, r#""url":"slither/2/1/3g""#] {
            let entry = read(&format!("{{{board},{more}}}")).unwrap();
            assert_eq!(entry.board, Board::parse("3-").unwrap().into());
        }
    }
}

#[test]
fn errors_in_json_name_the_cell_and_point_at_it() {
    let with_post = |x: &str| format!(r#"{{"posts":[[0,0],[2,0],[{x},2]],"cells":[[0,1,2]]}}"#);
    for x in ["NaN", "null", "Infinity", "-Infinity", "1e999", "1e16", "1e-200"] {
        assert_refused(&[(
            &with_post(x),
            "line 1, column 23: cell 0 has post 2, which is out of range",
        )]);
    }
    let with_cell =
        |cell: &str| format!(r#"{{"posts":[[0,0],[2,0],[1,2]],"cells":[[0,1,2],{cell}]}}"#);
    assert_refused(&[
        (&with_post("\"1\""), "column 23: post 2: expected [x, y]"),
        (&with_post("1,1"), "column 23: post 2: expected [x, y]"),
        (&with_cell("[0,1,3]"), "column 47: cell 1 names post 3, but there are only 3"),
        (&with_cell("[0,1,-1]"), "column 52: cell 1: expected a list of its posts"),
        (&with_cell("[0,1,1e30]"), "column 52: cell 1: expected a list of its posts"),
        (&with_cell("7"), "column 47: cell 1: expected a list of its posts"),
        (&with_cell("[0,1]"), "column 47: cell 1 has 2 posts"),
        (&with_cell(&format!("{:?}", [0; 300])), "column 47: cell 1 has 300 posts"),
        (&with_cell("[0,1,2,0]"), "column 47: cell 1 names post 0 twice"),
        (&with_cell("[2,1,0]"), "column 47: cell 1 overlaps cell 0"),
        (r#"{PAIR,"clues":[3,4]}"#, "column 73: cell 1 has 3 sides, so its clue cannot be 4"),
        (r#"{PAIR,"clues":[3,300]}"#, "column 73: cell 1: expected a clue"),
        (r#"{PAIR,"clues":[1.5,0]}"#, "column 71: cell 0: expected a clue"),
        (r#"{PAIR,"clues":[3]}"#, "column 70: the clues must be as many as the cells, 2, not 1"),
        (r#"{PAIR,"walls":[[0,3]]}"#, "expected a wall by the numbers"),
        (r#"{PAIR,"walls":[[0,4]]}"#, "this wall is off the board"),
        (r#"{PAIR,"walls":[[0,1]],"crosses":[[1,0]]}"#, "in both `walls` and `crosses`"),
        (r#"{PAIR,"loop":[[0,0]]}"#, "expected a post by its number"),
        (r#"{PAIR,"shades":{"inside":[2]}}"#, "expected a cell by its number"),
        (r#"{"cells":[[0,1,2]],"clues":[3]}"#, "expected both `posts` and `cells`"),
        (r#"{"posts":[],"cells":[]}"#, "a map has 1 to 262144 cells, not 0"),
        (
            r#"{"tiling":"hex","rows":2,"cols":2}"#,
            "no tiling is called \"hex\": choose from squares,",
        ),
        (r#"{"tiling":"cairo","rows":2}"#, "expected `rows` and `cols`"),
        (r#"{"tiling":"kites","rows":512,"cols":512}"#, "cells, not 1572864"),
        (r#"{"tiling":"hexagons","rows":1,"cols":2,"clues":["3-"]}"#, "cell 0: expected a clue"),
    ]);
}

#[test]
fn steps_are_read_by_number_with_their_labels() {
    let step = |at: u8| {
        let labels = format!(r#""labels":[{{"text":"A","cell":{at}}}]"#);
        let text = format!(
            r#"{{{PAIR},"step":{{"technique":"count","text":"","walls":[[1,0]],{labels}}}}}"#
        );
        read(&text).unwrap().steps().map_err(|error| error.to_string())
    };
    let steps = step(1).unwrap();
    assert_eq!(steps[0].walls, [Wall::between(Post::numbered(0), Post::numbered(1)).unwrap()]);
    assert_eq!(steps[0].labels[0].to_string(), "A is cell 1");
    assert_eq!(step(2).unwrap_err(), "step 1: the cell 2 is off the board");
}

#[test]
fn a_lowered_limit_holds_for_a_map_before_it_is_built() {
    let json = write(Format::Json, &Entry::of(Tiling::Hexagons.map(10, 10).unwrap()));
    for text in [&json, "10x10t2:zzzv", r#"{"tiling":"hexagons","rows":10,"cols":10}"#] {
        let read = |most| Reader::new(text.as_bytes()).max_text(most).any_board().next().unwrap();
        assert!(read(10_000).unwrap_err().to_string().contains("the memory limit allows no more"));
        assert!(read(40_000).is_ok());
    }
}

#[test]
fn a_reader_of_squares_refuses_a_map() {
    let mut reader = Reader::new("3x3t0:i\n3x3t2:i\n3x3t0:i".as_bytes());
    let error = reader.nth(1).unwrap().unwrap_err().to_string();
    assert!(error.starts_with("line 2, column 1: this board is a map of polygons"), "{error}");
    assert!(reader.next().is_none() && Board::parse("3x3t2:i").is_err());
}

#[test]
fn every_tiling_comes_back_from_loopy_and_through_json() {
    let mut rng = testkit::seeded(2);
    for &tiling in &Tiling::ALL[1..] {
        for (rows, cols) in [(3, 4), (4, 3), (4, 4), (5, 6)] {
            let map = tiling.map(rows, cols).unwrap();
            let clue = |cell: &Vec<usize>| {
                rng.random_bool(0.5).then(|| rng.random_range(0..=cell.len() as u8))
            };
            let entry =
                marked(map.with_clues(map.cells().iter().map(clue).collect()).unwrap(), &mut rng);
            let entry = read(&write(Format::Json, &entry)).unwrap();
            let id = Format::Loopy.write(&entry).unwrap();
            assert!(id.text.starts_with(&format!("{cols}x{rows}t")), "{tiling}: {}", id.text);
            assert_eq!(
                (&read(&id.text).unwrap().board, &id.losses[..]),
                (&entry.board, &[Loss::Marks][..])
            );
            assert_eq!(read(&write(Format::LoopySave, &entry)), Ok(entry));
        }
    }
}

#[test]
fn ids_in_a_list_are_read_as_each_is_alone() {
    let ids = ["3x3t2:b5f", "3x3t2:1h", "3x4t2:l", "3x3t1:r", "3x3t1:0_s", "3x3t2:h2"];
    let text = ids.join("\n");
    let together = Reader::new(text.as_bytes()).any_board().map(|entry| entry.unwrap().board);
    assert_eq!(Vec::from_iter(together), ids.map(|id| read(id).unwrap().board));
}

#[test]
fn triangles_without_their_prefix_lie_in_pairs() {
    for (id, cells) in [("3x3t1:3q", 18), ("3x3t1:0_3r", 19)] {
        let entry = read(id).unwrap();
        assert_eq!(
            (map_of(&entry).cells().len(), write(Format::Loopy, &entry).trim()),
            (cells, id)
        );
    }
}

#[test]
fn a_lone_column_of_florets_is_read_as_either_version_of_loopy_counts_it() {
    for id in ["1x3t8:l", "1x2t8:l"] {
        assert_eq!(write(Format::Loopy, &read(id).unwrap()), "1x3t8:l\n");
    }
}

#[test]
fn errors_in_ids_name_the_cause() {
    assert_refused(&[
        ("5x5t11de:G1,2,3_a", "column 5: the tiling is Penrose (kite/dart), which is not periodic"),
        ("5x5t12:G1,2,3_a", "Penrose (rhombs)"),
        ("6x6t16:1,2,3_a", "Hats"),
        ("6x6t17:0,1_a", "Spectres"),
        ("3x3t2:b7f", "column 8: cell 2 has 6 sides, so its clue cannot be 7"),
        ("3x3t2:h", "the ID ends after 8 of the board's 9 cells"),
        ("3x3t2:j", "beyond the board's 9 cells"),
        ("3x3t2:0_i", "stray character '_'"),
        ("512x512t7:a", "a map has 1 to 262144 cells, not 1572864"),
        ("1x1t4:a", "cells, not 0"),
    ]);
}

#[test]
fn a_format_that_cannot_hold_a_map_names_json() {
    let entry = Entry::of(Tiling::Cairo.map(3, 3).unwrap());
    for format in Format::ALL.iter().filter(|&&format| format != Format::Json) {
        assert!(format.write(&entry).unwrap_err().to_string().contains("`json` holds any board"));
    }
    assert_eq!(
        Format::Loopy.write(&read(&format!("{{{PAIR}}}").replace("1,3,2", "3,2,1")).unwrap()),
        Err(WriteError::NotLoopys)
    );
}

#[test]
fn loopy_takes_its_tilings_however_the_posts_are_numbered_and_placed() {
    let map = Tiling::Octagons.map(3, 4).unwrap();
    let last = map.posts().len() - 1;
    let cells = map.cells().iter().map(|cell| cell.iter().map(|post| last - post).collect());
    for (stretch, losses) in [(1.0, &[][..]), (2.0, &[Loss::Positions])] {
        let posts = map.posts().iter().rev().map(|&[x, y]| [x * stretch, y]).collect();
        let map = Map::new(posts, cells.clone().collect(), map.clues().to_vec()).unwrap();
        assert_eq!(map.tiling().is_some(), losses.is_empty());
        let written = Format::Loopy.write(&Entry::of(map)).unwrap();
        assert_eq!((&*written.text, &written.losses[..]), ("4x3t6:r\n", losses));
    }
}

#[test]
fn a_cut_keeps_what_is_left_and_tells_of_the_rest() {
    let right = Shape::new(1, 2, [Cell::new(0, 1)]).unwrap();
    let cut = |drawn: &str| {
        let entry = read(&format!(r#"{{"clues":["14"],{drawn}}}"#)).unwrap().cut(&right).unwrap();
        let written = Format::Json.write(&entry).unwrap();
        let board = r#"{"posts":[[1,0],[2,0],[1,1],[2,1]],"cells":[[0,1,3,2]],"clues":[4]"#;
        (written.text.strip_prefix(board).unwrap().trim().to_owned(), written.losses)
    };
    let kept =
        r#""walls":[[[0,1],[1,1]]],"shades":{"inside":[[0,1]]},"loop":[[0,1],[0,2],[1,2],[1,1]]"#;
    let renumbered =
        r#","walls":[[0,2]],"crosses":[],"shades":{"inside":[0],"outside":[]},"loop":[0,1,3,2]}"#;
    assert_eq!(cut(kept), (renumbered.into(), vec![]));
    for lost in [
        r#""walls":[[[0,0],[0,1]]]"#,
        r#""shades":{"inside":[[0,0]]}"#,
        r#""loop":[[0,0],[0,1],[1,1],[1,0]]"#,
    ] {
        assert_eq!(cut(lost), ("}".into(), vec![Loss::CutAway]));
    }
}

/// Python's `zlib` packed these.
#[test]
fn an_address_of_the_page_may_be_packed() {
    let address = "https://example.org/#play/packed/\
        q1YqyC8uKVayio420DGI1Yk2ApOGOkZA0hhIxuooJafm5EBVQMQNdWAyOaWpIBljnbzSnJzYWgA";
    assert_eq!(read(address), read(&format!(r#"{{{PAIR},"clues":[3,null]}}"#)));
    for cut in 1..9 {
        let error = read(&address[..address.len() - cut]).unwrap_err();
        assert!(error.contains("cut short or damaged"), "{error}");
    }
    let spaces = "a.b/#play/packed/7cExAQAAAMKgKuuf0hR-QAEAAAAAbwM";
    let error = Reader::new(spaces.as_bytes()).max_text(4000).next().unwrap().unwrap_err();
    assert!(error.to_string().contains("unpacks to more than"), "{error}");
}
