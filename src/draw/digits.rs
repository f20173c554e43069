//! The clues' digits, as strokes of a round pen, so that a board looks the same without any font.
//! Each is centred on the origin, for a cell 100 wide.

use super::shape::Shape;
use crate::board::Clue;

pub const PEN_WIDTH: f32 = 7.0;

pub fn digit(clue: Clue) -> Shape {
    match clue {
        Clue::Zero => Shape::starting_at(0.0, -22.0)
            .curve([9.5, -22.0, 14.5, -13.5, 14.5, 0.0])
            .curve([14.5, 13.5, 9.5, 22.0, 0.0, 22.0])
            .curve([-9.5, 22.0, -14.5, 13.5, -14.5, 0.0])
            .curve([-14.5, -13.5, -9.5, -22.0, 0.0, -22.0])
            .close(),
        Clue::One => Shape::starting_at(-9.0, -13.0).line(3.5, -22.0).line(3.5, 22.0),
        Clue::Two => Shape::starting_at(-13.0, -13.0)
            .curve([-11.0, -19.0, -6.0, -22.0, 0.0, -22.0])
            .curve([7.5, -22.0, 12.5, -17.5, 12.5, -10.5])
            .curve([12.5, -5.0, 9.5, -1.0, 5.0, 3.5])
            .line(-13.0, 22.0)
            .line(14.0, 22.0),
        Clue::Three => Shape::starting_at(-12.5, -15.0)
            .curve([-10.0, -20.0, -5.5, -22.0, -0.5, -22.0])
            .curve([6.5, -22.0, 12.0, -18.0, 12.0, -11.5])
            .curve([12.0, -4.5, 6.0, -1.0, -2.5, -1.0])
            .jump(-2.5, -1.0)
            .curve([7.0, -1.0, 13.5, 3.0, 13.5, 10.5])
            .curve([13.5, 18.0, 7.0, 22.0, -0.5, 22.0])
            .curve([-6.5, 22.0, -11.5, 19.5, -14.0, 14.0]),
        Clue::Four => {
            Shape::starting_at(7.0, 22.0).line(7.0, -22.0).line(-16.0, 10.0).line(16.0, 10.0)
        }
    }
}
