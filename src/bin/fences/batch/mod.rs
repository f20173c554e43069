//! Does a series of jobs on all cores, and prints their answers in order, whether a job takes a
//! microsecond or an hour. `boards` makes jobs of the input, and `generate` of its seeds.
//!
//! The threads are rayon's. Each in turn takes a *parcel*: one job, or small ones to about half a
//! millisecond of work. It writes the answers on a `sheet`, which `queue` prints when its turn comes.
//! Until there is work for two, the main thread does it all and starts no other.
//!
//! Jobs share the memory, but an answer must not depend on what else was running. So a parcel that
//! runs short, in the engines or on its sheet, waits for its turn and is done again alone.

mod boards;
mod parcel;
mod queue;
mod sheet;

use std::io;
use std::sync::RwLock;
use std::time::{Duration, Instant};

use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};
use zombie_fences::{Cancel, Limits, Stop};

pub use boards::{Manner, Question, ask, tell, tell_jobs, tell_numbered};
pub use parcel::Job;
use parcel::{Parcel, ParcelSize, Parcels};
use queue::Queue;
pub use sheet::Sheet;

use crate::Exit;
use crate::input::Next;
use crate::options::Resources;
use crate::output::Output;

/// Until the batch has lasted this long, small jobs get no threads, and their answers wait for the next.
const SHORT_BATCH: Duration = Duration::from_millis(4);
/// Rayon's idle threads all look at each other's queues, so they must not be too many.
const MOST_THREADS: usize = 256;

/// Writes the answer to a job, and gives the limit that cut it short. It fails only if the sheet does.
type Work<'a, J> = &'a (dyn Fn(&J, &Limits, &mut Sheet) -> io::Result<Option<Stop>> + Sync);

pub struct Batch<'a, J> {
    pub work: Work<'a, J>,
    pub resources: Resources,
    pub cancel: Cancel,
    /// Whether the jobs must go one at a time.
    pub is_serial: bool,
    /// What follows the last answer.
    pub ending: &'a str,
}

impl<J: Job> Batch<'_, J> {
    /// Does the jobs, and ends the process. `supply` is told whether it may wait for the next.
    pub fn run(self, output: Output, supply: impl FnMut(bool) -> Next<J> + Send) -> ! {
        let Batch { work, resources, cancel, is_serial, ending } = self;
        let (queue, size) = (Queue::new(output, cancel.clone()), ParcelSize::new());
        let limits = resources.limits().cancel(cancel.clone());
        let shop =
            Shop { work, limits, cancel, queue: &queue, size: &size, floor: RwLock::new(()) };
        let mut parcels = Parcels::new(supply, &queue, &size);

        let start = Instant::now();
        while let Some(parcel) = parcels.next() {
            let next = parcels.next_at_hand();
            let is_brief = start.elapsed() < SHORT_BATCH && parcel.jobs[0].is_small();
            let is_worth_threads = !is_serial && !is_brief && next.is_some();
            if is_worth_threads && let threads @ 2.. = resources.threads().min(MOST_THREADS) {
                shop.share_out(parcel, &mut parcels, threads, resources);
            } else {
                queue.hand_in(parcel.number, shop.do_alone(&parcel));
                if !(is_brief && next.is_some_and(J::is_small)) {
                    queue.flush();
                }
            }
        }
        queue.end(parcels.failure(), ending)
    }
}

/// What the threads share.
struct Shop<'a, J> {
    work: Work<'a, J>,
    limits: Limits,
    cancel: Cancel,
    queue: &'a Queue,
    size: &'a ParcelSize,
    /// Shared by the threads that are at work; held alone by one that needs all the memory.
    floor: RwLock<()>,
}

impl<J: Job> Shop<'_, J> {
    /// Does all the parcels that are left, on this thread alone if the system allows no other.
    #[cold]
    fn share_out(
        &self,
        first: Parcel<J>,
        rest: impl Iterator<Item = Parcel<J>> + Send,
        threads: usize,
        resources: Resources,
    ) {
        let parcels = std::iter::once(first).chain(rest);
        let Ok(pool) = ThreadPoolBuilder::new().num_threads(threads).build() else {
            return parcels.for_each(|parcel| {
                self.queue.hand_in(parcel.number, self.do_alone(&parcel));
                self.queue.flush();
            });
        };
        let share = resources.for_engines() / threads;
        pool.install(|| {
            parcels.par_bridge().for_each(|parcel| {
                let sheet = self.do_beside_others(&parcel, share).unwrap_or_else(|| {
                    self.queue.wait_for_turn(parcel.number);
                    let _alone = self.floor.write();
                    self.do_alone(&parcel)
                });
                let number = parcel.number;
                drop(parcel);
                self.queue.hand_in(number, sheet);
                self.queue.flush();
                self.queue.make_room(threads);
            })
        });
    }

    /// `None` if memory was short.
    fn do_beside_others(&self, parcel: &Parcel<J>, share: usize) -> Option<Sheet<'_>> {
        let _beside_others = self.floor.read();
        let mut sheet = Sheet::waiting(share);
        matches!(self.fill(&mut sheet, parcel), Ok(false)).then_some(sheet)
    }

    /// It must be the parcel's turn.
    fn do_alone(&self, parcel: &Parcel<J>) -> Sheet<'_> {
        let mut sheet = Sheet::in_turn(self.queue);
        self.fill(&mut sheet, parcel).expect("a sheet in turn takes all");
        sheet
    }

    /// Answers the jobs, and says whether any ran out of memory.
    fn fill(&self, sheet: &mut Sheet, parcel: &Parcel<J>) -> io::Result<bool> {
        let (limits, start) = (parcel.commentary.follow(&self.limits), Instant::now());
        let mut lacked_memory = false;
        for (index, job) in parcel.jobs.iter().enumerate() {
            if sheet.has_ended() {
                break;
            } else if index > 0 && self.cancel.is_cancelled() {
                sheet.end_here(Exit::Limit);
                break;
            }
            lacked_memory |= (self.work)(job, &limits, sheet)? == Some(Stop::Memory);
        }
        self.size.adjust(parcel.jobs.len(), start.elapsed());
        Ok(lacked_memory)
    }
}
