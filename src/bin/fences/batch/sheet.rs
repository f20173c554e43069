//! Where the answers of one parcel are written. It holds little, however long they are.

use std::io::{self, ErrorKind, Write};

use zombie_fences::format::Json;

use super::queue::Queue;
use crate::Exit;
use crate::output::FULL;

pub struct Sheet<'a> {
    printout: Printout,
    /// The most text that it holds.
    room: usize,
    footing: Footing<'a>,
}

enum Footing<'a> {
    /// Its parcel runs alone, and more text can be printed at once.
    InTurn(&'a Queue),
    /// Its parcel runs beside others, with this fair share of the memory. More text is an error.
    Waiting(usize),
}

/// What has been written on a sheet.
#[derive(Default)]
pub(super) struct Printout {
    pub text: Vec<u8>,
    /// For standard error.
    pub remarks: Vec<String>,
    pub exit: Exit,
    pub is_last: bool,
}

impl Printout {
    pub fn bytes(&self) -> usize {
        size_of::<Printout>()
            + self.text.capacity()
            + self.remarks.iter().map(String::len).sum::<usize>()
    }
}

impl<'a> Sheet<'a> {
    pub(super) fn in_turn(queue: &'a Queue) -> Sheet<'a> {
        Sheet { printout: Printout::default(), room: FULL, footing: Footing::InTurn(queue) }
    }

    pub(super) fn waiting(share: usize) -> Sheet<'a> {
        Sheet { printout: Printout::default(), room: share / 32, footing: Footing::Waiting(share) }
    }

    pub(super) fn into_printout(self) -> Printout {
        self.printout
    }

    /// The memory that is this job's alone, if it runs beside others. An answer that is as large as
    /// the work behind it must keep within that, since it outlives its lease.
    pub fn share(&self) -> Option<usize> {
        if let Footing::Waiting(share) = self.footing { Some(share) } else { None }
    }

    /// Fails if the job runs beside others. It is then done again, once all before it are done.
    pub fn insist_on_turn(&self) -> io::Result<()> {
        self.share().map_or(Ok(()), |_| Err(ErrorKind::WouldBlock.into()))
    }

    /// Writes an object as a line.
    pub fn json(&mut self, json: Json) -> io::Result<()> {
        json.write_to(self).and_then(|()| self.write_all(b"\n"))
    }

    /// Adds a line for standard error.
    pub fn remark(&mut self, remark: String) {
        self.printout.remarks.push(remark);
    }

    /// Makes the exit status at least this grave.
    pub fn note(&mut self, exit: Exit) {
        self.printout.exit = self.printout.exit.max(exit);
    }

    /// The same, and no later answer is printed.
    pub fn end_here(&mut self, exit: Exit) {
        self.note(exit);
        self.printout.is_last = true;
    }

    pub(super) fn has_ended(&self) -> bool {
        self.printout.is_last
    }

    #[cold]
    fn overflow(&mut self) -> io::Result<()> {
        let Footing::InTurn(queue) = self.footing else {
            return Err(ErrorKind::OutOfMemory.into());
        };
        queue.print_early(&self.printout.text);
        self.printout.text.clear();
        Ok(())
    }
}

impl Write for Sheet<'_> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.write_all(text).map(|()| text.len())
    }

    #[inline]
    fn write_all(&mut self, text: &[u8]) -> io::Result<()> {
        self.printout.text.extend_from_slice(text);
        if self.printout.text.len() > self.room { self.overflow() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
