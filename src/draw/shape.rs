//! Plane geometry. `x` runs right and `y` runs down.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    /// One unit from the origin, at an angle in radians.
    pub fn heading(angle: f32) -> Point {
        point(angle.cos(), angle.sin())
    }

    pub fn angle(self) -> f32 {
        self.y.atan2(self.x)
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same way, one unit long.
    pub fn unit(self) -> Point {
        self * self.length().max(f32::EPSILON).recip()
    }

    /// By a right angle.
    pub fn turned(self) -> Point {
        point(-self.y, self.x)
    }

    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Point) -> f32 {
        self.turned().dot(other)
    }

    /// This share of the way to another.
    pub fn towards(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }

    /// Along each axis.
    pub fn min(self, other: Point) -> Point {
        point(self.x.min(other.x), self.y.min(other.y))
    }

    pub fn max(self, other: Point) -> Point {
        point(self.x.max(other.x), self.y.max(other.y))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two handles and the end.
    Curve([Point; 3]),
    Close,
}

/// A path, which opens with a `Move`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape(pub Vec<Segment>);

impl Shape {
    pub fn starting_at(x: f32, y: f32) -> Shape {
        Shape::default().jump(x, y)
    }

    /// Its top left is the origin.
    pub fn rectangle(Size { width, height }: Size) -> Shape {
        Shape::starting_at(0.0, 0.0).line(width, 0.0).line(width, height).line(0.0, height).close()
    }

    /// A rectangle with round corners.
    pub fn panel(Size { width, height }: Size, radius: f32) -> Shape {
        // With its handles this far from the corner, a curve is a quarter circle.
        let handle = 0.448 * radius;
        Shape::starting_at(radius, 0.0)
            .line(width - radius, 0.0)
            .curve([width - handle, 0.0, width, handle, width, radius])
            .line(width, height - radius)
            .curve([width, height - handle, width - handle, height, width - radius, height])
            .line(radius, height)
            .curve([handle, height, 0.0, height - handle, 0.0, height - radius])
            .line(0.0, radius)
            .curve([0.0, handle, handle, 0.0, radius, 0.0])
            .close()
    }

    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Shape {
        let mut corners = corners.into_iter();
        let start = corners.next().map(Segment::Move);
        Shape(start.into_iter().chain(corners.map(Segment::Line)).collect()).close()
    }

    pub fn lines(lines: impl IntoIterator<Item = (Point, Point)>) -> Shape {
        Shape(lines.into_iter().flat_map(|(a, b)| [Segment::Move(a), Segment::Line(b)]).collect())
    }

    /// With each of its points put elsewhere.
    pub fn moved(self, to: impl Fn(Point) -> Point) -> Shape {
        let segments = self.0.into_iter().map(|segment| match segment {
            Segment::Move(at) => Segment::Move(to(at)),
            Segment::Line(at) => Segment::Line(to(at)),
            Segment::Curve(points) => Segment::Curve(points.map(&to)),
            Segment::Close => Segment::Close,
        });
        Shape(segments.collect())
    }

    pub fn jump(self, x: f32, y: f32) -> Shape {
        self.then(Segment::Move(point(x, y)))
    }

    pub fn line(self, x: f32, y: f32) -> Shape {
        self.then(Segment::Line(point(x, y)))
    }

    pub fn curve(self, [x1, y1, x2, y2, x, y]: [f32; 6]) -> Shape {
        self.then(Segment::Curve([point(x1, y1), point(x2, y2), point(x, y)]))
    }

    pub fn close(self) -> Shape {
        self.then(Segment::Close)
    }

    fn then(mut self, segment: Segment) -> Shape {
        self.0.push(segment);
        self
    }
}
