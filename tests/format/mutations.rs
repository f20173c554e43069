//! The fuzzer's seeds, damaged at random: a quick stand-in for `fuzz/run`.

use std::fs;

use testkit::rand::Rng;
use testkit::rand::seq::IndexedRandom;
use zombie_fences::format::Reader;

#[test]
fn damaged_texts_give_boards_or_harmless_messages() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz/seeds")).unwrap();
    let mut seeds: Vec<Vec<u8>> =
        files.map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    seeds.sort();
    let signs: Vec<&str> = "\n|\n\n|\r|\t| |,|\"|'|#|/|%|[|]|x|-1|0|5|99|é|─|\x1b|\u{a0}|\u{3000}"
        .split('|')
        .collect();
    let (mut rng, mut counts) = (testkit::seeded(1), [0, 0]);
    for _ in 0..20_000 {
        let mut text = seeds.choose(&mut rng).unwrap().clone();
        for _ in 0..rng.random_range(1..4) {
            let other = seeds.choose(&mut rng).unwrap();
            let (start, from) =
                (rng.random_range(0..=text.len()), rng.random_range(0..other.len()));
            let end = text.len().min(start + [0, 1, 4, 99][rng.random_range(0..4)]);
            let new = [
                &[],
                signs.choose(&mut rng).unwrap().as_bytes(),
                &other[from..other.len().min(from + 30)],
            ];
            text.splice(start..end, new.choose(&mut rng).unwrap().iter().copied());
        }
        let blank =
            [" ", "#", "é", "4", "", "", "", ""].choose(&mut rng).filter(|it| !it.is_empty());
        let mut reader = blank
            .into_iter()
            .fold(Reader::new(&text[..]), |it, blank| it.blank(blank))
            .max_text(1 << 16)
            .any_board();
        let error = reader.find_map(Result::err).map(|error| error.to_string());
        counts[usize::from(error.is_some())] += 1;
        for message in reader.warnings().iter().map(ToString::to_string).chain(error) {
            assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
        }
    }
    assert!(counts.iter().all(|&count| count > 1000), "{counts:?}");
}
