//! The clues' digits, as strokes of a round pen, so that a board looks the same without any font.
//! Each is centred on the origin, for a cell 100 wide.

use super::shape::{Shape, point};

pub const PEN_WIDTH: f32 = 7.0;

/// From one digit of a number to the next.
const PITCH: f32 = 37.0;

pub fn number(clue: u8) -> Shape {
    let text = clue.to_string();
    let digits = text.bytes().enumerate().flat_map(|(index, byte)| {
        let shift = point(PITCH * (index as f32 - (text.len() - 1) as f32 / 2.0), 0.0);
        digit(byte - b'0').moved(|at| at + shift).0
    });
    Shape(digits.collect())
}

/// How many times the room of a single digit it needs.
pub fn breadth(clue: u8) -> f32 {
    1.0 + 0.38 * clue.checked_ilog10().unwrap_or(0) as f32
}

fn digit(digit: u8) -> Shape {
    match digit {
        0 => Shape::starting_at(0.0, -22.0)
            .curve([9.5, -22.0, 14.5, -13.5, 14.5, 0.0])
            .curve([14.5, 13.5, 9.5, 22.0, 0.0, 22.0])
            .curve([-9.5, 22.0, -14.5, 13.5, -14.5, 0.0])
            .curve([-14.5, -13.5, -9.5, -22.0, 0.0, -22.0])
            .close(),
        1 => Shape::starting_at(-9.0, -13.0).line(3.5, -22.0).line(3.5, 22.0),
        2 => Shape::starting_at(-13.0, -13.0)
            .curve([-11.0, -19.0, -6.0, -22.0, 0.0, -22.0])
            .curve([7.5, -22.0, 12.5, -17.5, 12.5, -10.5])
            .curve([12.5, -5.0, 9.5, -1.0, 5.0, 3.5])
            .line(-13.0, 22.0)
            .line(14.0, 22.0),
        3 => Shape::starting_at(-12.5, -15.0)
            .curve([-10.0, -20.0, -5.5, -22.0, -0.5, -22.0])
            .curve([6.5, -22.0, 12.0, -18.0, 12.0, -11.5])
            .curve([12.0, -4.5, 6.0, -1.0, -2.5, -1.0])
            .jump(-2.5, -1.0)
            .curve([7.0, -1.0, 13.5, 3.0, 13.5, 10.5])
            .curve([13.5, 18.0, 7.0, 22.0, -0.5, 22.0])
            .curve([-6.5, 22.0, -11.5, 19.5, -14.0, 14.0]),
        4 => Shape::starting_at(7.0, 22.0).line(7.0, -22.0).line(-16.0, 10.0).line(16.0, 10.0),
        5 => Shape::starting_at(11.5, -22.0)
            .line(-9.0, -22.0)
            .line(-11.5, -2.5)
            .curve([-8.5, -5.0, -4.5, -6.5, -0.5, -6.5])
            .curve([7.5, -6.5, 13.5, -1.0, 13.5, 7.5])
            .curve([13.5, 16.5, 7.0, 22.0, -1.0, 22.0])
            .curve([-6.5, 22.0, -11.0, 19.5, -13.5, 15.0]),
        6 => Shape::starting_at(10.5, -18.5)
            .curve([8.5, -20.5, 5.0, -22.0, 1.5, -22.0])
            .curve([-8.5, -22.0, -14.0, -12.5, -14.0, 3.0])
            .curve([-14.0, 15.0, -8.5, 22.0, 0.5, 22.0])
            .curve([8.5, 22.0, 14.0, 16.5, 14.0, 8.5])
            .curve([14.0, 0.5, 8.5, -5.0, 0.5, -5.0])
            .curve([-6.5, -5.0, -12.5, -0.5, -13.8, 6.5]),
        7 => Shape::starting_at(-14.0, -22.0).line(14.0, -22.0).line(-5.0, 22.0),
        8 => {
            let half = |x: f32, end: f32| {
                let (waist, middle) = (-1.5, (end - 1.5) / 2.0);
                let (near, far) =
                    (middle + 0.55 * (waist - middle), middle + 0.55 * (end - middle));
                Shape::starting_at(0.0, waist)
                    .curve([0.55 * x, waist, x, near, x, middle])
                    .curve([x, far, 0.55 * x, end, 0.0, end])
                    .curve([-0.55 * x, end, -x, far, -x, middle])
                    .curve([-x, near, -0.55 * x, waist, 0.0, waist])
            };
            Shape([half(12.0, -22.0).0, half(14.0, 22.0).0].concat())
        }
        _ => self::digit(6).moved(|at| at * -1.0),
    }
}
