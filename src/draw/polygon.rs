//! What a picture must know of a cell's shape: its size, where it has most room, and how to stripe it.

use std::f32::consts::TAU;

use super::shape::{Point, point};

/// The corners of a simple polygon, in order round it.
pub struct Polygon(pub Vec<Point>);

/// A circle within a polygon.
#[derive(Clone, Copy)]
pub struct Room {
    pub centre: Point,
    pub radius: f32,
}

impl Polygon {
    pub fn sides(&self) -> impl Iterator<Item = (Point, Point)> + Clone {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    pub fn area(&self) -> f32 {
        let first = self.0[0];
        self.sides().map(|(a, b)| (a - first).cross(b - first)).sum::<f32>().abs() / 2.0
    }

    /// About its largest circle, where a clue goes. In a dart or a hat that is far from the mean of the
    /// corners, which may not even lie within.
    pub fn room(&self) -> Room {
        const WAYS: usize = 12;
        const MOST_MOVES: usize = 24;
        let (first, count) = (self.0[0], self.0.len() as f32);
        let sum = self.0.iter().fold(Point::default(), |sum, &corner| sum + (corner - first));
        let mut best = self.room_at(first + sum * count.recip());
        // No circle in a polygon is larger than one that would touch all its sides.
        let most = 2.0 * self.area() / self.sides().map(|(a, b)| (b - a).length()).sum::<f32>();
        if best.radius >= 0.9 * most {
            return best;
        }
        // A place must be clearly better, so that a cell with symmetry keeps its clue in the middle.
        let better = |best: Room, it: Room| {
            if it.radius > best.radius + 0.01 * most { it } else { best }
        };
        let chords = [point(0.0, 1.0), point(1.0, 0.0)].into_iter().flat_map(|across| {
            let (least, most) = self.reach(across);
            let levels = [0.5, 0.3, 0.7, 0.1, 0.9].map(|share| least + share * (most - least));
            levels.into_iter().flat_map(move |level| self.chords(across, level))
        });
        best = chords.map(|(a, b)| self.room_at(a.towards(b, 0.5))).fold(best, better);
        let mut stride = most / 2.0;
        for _ in 0..MOST_MOVES {
            let ways = (0..WAYS).map(|way| Point::heading(TAU * way as f32 / WAYS as f32));
            let next = ways.map(|way| self.room_at(best.centre + way * stride)).fold(best, better);
            if next.centre == best.centre {
                stride /= 2.0;
            }
            best = next;
            if stride < 0.03 * most {
                break;
            }
        }
        best
    }

    /// The radius is negative if the point lies outside.
    fn room_at(&self, centre: Point) -> Room {
        let (mut radius, mut is_within) = (f32::INFINITY, false);
        for (a, b) in self.sides().map(|(a, b)| (a - centre, b - centre)) {
            let share = (a.dot(a - b) / (b - a).dot(b - a)).clamp(0.0, 1.0);
            radius = radius.min(a.towards(b, share).length());
            is_within ^= (a.y > 0.0) != (b.y > 0.0) && (a.cross(b) > 0.0) == (b.y > a.y);
        }
        Room { centre, radius: if is_within { radius } else { -radius } }
    }

    /// Diagonal lines, `pitch` apart along an axis and one of them through the origin, that stop
    /// `inset` short of the rim each way. With a `slope` of 1 they rise, and with -1 they fall.
    pub fn stripes(&self, slope: f32, pitch: f32, inset: f32) -> Vec<(Point, Point)> {
        let across = point(1.0, slope);
        let (least, most) = self.reach(across);
        let lines = (least / pitch).ceil() as i32..=(most / pitch).floor() as i32;
        let chords = lines.flat_map(|line| self.chords(across, line as f32 * pitch));
        let chords = chords.map(|(a, b)| if a.x < b.x { (a, b) } else { (b, a) });
        let step = point(inset, -slope * inset);
        let long = chords.filter(|(a, b)| b.x - a.x > 2.0 * inset + 1.0);
        long.map(|(a, b)| (a + step, b - step)).collect()
    }

    /// The part of it in the rectangle between two corners.
    pub fn within(self, near: Point, far: Point) -> Polygon {
        let cut = self.cut(|at| at.x - near.x).cut(|at| at.y - near.y);
        cut.cut(|at| far.x - at.x).cut(|at| far.y - at.y)
    }

    /// The part where `side`, which is linear, is not negative.
    fn cut(&self, side: impl Fn(Point) -> f32) -> Polygon {
        let kept = self.sides().flat_map(|(a, b)| {
            let crosses = side(a) * side(b) < 0.0;
            [(side(a) >= 0.0).then_some(a), crosses.then(|| crossing(a, b, &side))]
        });
        Polygon(kept.flatten().collect())
    }

    /// The least and the most of a corner's product with a direction.
    fn reach(&self, across: Point) -> (f32, f32) {
        let values = self.0.iter().map(|corner| corner.dot(across));
        values.fold((f32::MAX, f32::MIN), |(least, most), it| (least.min(it), most.max(it)))
    }

    /// The parts within it of the line whose points have this product with a direction.
    fn chords(&self, across: Point, level: f32) -> Vec<(Point, Point)> {
        let side = |at: Point| at.dot(across) - level;
        let crossed = self.sides().filter(|&(a, b)| (side(a) > 0.0) != (side(b) > 0.0));
        let mut ends = Vec::from_iter(crossed.map(|(a, b)| crossing(a, b, side)));
        ends.sort_by(|a, b| a.cross(across).total_cmp(&b.cross(across)));
        ends.as_chunks().0.iter().map(|&[a, b]| (a, b)).collect()
    }
}

/// Where `side` is 0 between two points.
fn crossing(a: Point, b: Point, side: impl Fn(Point) -> f32) -> Point {
    a.towards(b, side(a) / (side(a) - side(b)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn polygon(corners: &[(f32, f32)]) -> Polygon {
        Polygon(corners.iter().map(|&(x, y)| point(x, y)).collect())
    }

    #[test]
    fn a_clue_has_nearly_the_most_room_in_any_cell() {
        let triangle = [(0.0, 0.0), (400.0, 0.0), (0.0, 30.0)];
        let dart = [(0.0, 0.0), (100.0, 160.0), (0.0, 40.0), (-100.0, 160.0)];
        let hook = [(0., 0.), (90., 0.), (90., 90.), (50., 90.), (50., 9.), (9., 9.), (0., 90.)];
        for shape in [&triangle[..], &dart, &hook].map(polygon) {
            let spots = (-100..400).flat_map(|x| (0..160).map(move |y| point(x as f32, y as f32)));
            let most = spots.step_by(3).map(|it| shape.room_at(it).radius).fold(0.0, f32::max);
            assert!(shape.room().radius > 0.85 * most, "{} of {most}", shape.room().radius);
        }
        let oblong = polygon(&[(0.0, 0.0), (300.0, 0.0), (300.0, 100.0), (0.0, 100.0)]);
        assert_eq!(oblong.room().centre, point(150.0, 50.0));
    }
}
