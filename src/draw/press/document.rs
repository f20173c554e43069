//! What the pages of a PDF and its fonts both need: objects, streams and outlines.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{Content, Filter, Pdf, Ref};

use crate::draw::shape::{Segment, Shape};

/// A PDF, and the number of its next object.
pub struct Document {
    pub pdf: Pdf,
    next: Ref,
}

impl Document {
    pub fn new() -> Document {
        Document { pdf: Pdf::new(), next: Ref::new(1) }
    }

    pub fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    pub fn stream(&mut self, data: &[u8]) -> Ref {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let packed = encoder.write_all(data).and_then(|()| encoder.finish());
        let id = self.reserve();
        self.pdf.stream(id, &packed.expect("a Vec takes all")).filter(Filter::FlateDecode);
        id
    }
}

pub fn trace(content: &mut Content, shape: &Shape) {
    for segment in &shape.0 {
        match *segment {
            Segment::Move(to) => content.move_to(to.x, to.y),
            Segment::Line(to) => content.line_to(to.x, to.y),
            Segment::Curve([a, b, to]) => content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => content.close_path(),
        };
    }
}
