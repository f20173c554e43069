//! How a text goes into an address: its commonest words are shortened to `z` and one more
//! character, and then it is deflated and spelled in base 64.

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD};
use miniz_oxide::deflate::compress_to_vec;

use crate::format::complaint::Complaint;
use crate::format::link;

/// The most bytes that an address may unpack to. A full 100×100 drawing takes under 1 MiB.
const MOST_BYTES: usize = 4 << 20;

/// The names that a `z` and a character stand for, in quotes.
const NAMES: &str = "9qa Qpu_q Apu_a Ggrid Medit_mode Ssurface Lline ElineE Wwall Ccage Nnumber \
    Ysymbol Pspecial Bboard Rcommand_redo Ucommand_undo 8command_replay 1numberS Ffreeline \
    2freelineE Tthermo 3arrows Ddirection 0squareframe 5polygon 4deletelineE 6killercages \
    7nobulbthermo ___a";

/// The text of a drawing, which takes at most `room` bytes.
pub fn unpack(packed: &str, room: usize) -> Result<String, Complaint> {
    let most = MOST_BYTES.min(room);
    let bytes = BASE64_STANDARD_NO_PAD.decode(link::decoded(packed).trim_end_matches('='));
    let bytes = bytes.map_err(|_| Complaint::DamagedDrawing("it is not whole base 64"))?;
    let short = link::inflated(&bytes, most, Complaint::DamagedDrawing("it does not inflate"))?;
    let mut parts = short.split('z');
    let mut text = parts.next().unwrap_or("").to_owned();
    for part in parts {
        let (code, rest) = part.split_at_checked(1).unwrap_or(("?", part));
        match (code, NAMES.split(' ').find_map(|name| name.strip_prefix(code))) {
            ("Z", _) => text.extend(["z", rest]),
            ("O", _) => text.extend(["null", rest]),
            (_, Some(name)) => text.extend(["\"", name, "\"", rest]),
            (_, None) => text.extend(["z", part]),
        }
        if text.len() > most {
            return Err(Complaint::Inflated(most));
        }
    }
    Ok(text)
}

/// Deflating gains as much as shortening would, so only each `z` is changed.
pub fn pack_drawing(text: &str) -> String {
    pack(&text.replace('z', "zZ"))
}

pub fn pack(text: &str) -> String {
    BASE64_STANDARD.encode(compress_to_vec(text.as_bytes(), 9))
}
