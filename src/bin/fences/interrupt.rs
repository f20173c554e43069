//! Ctrl-C. It cancels the boards in hand, which then print what is known of them. With none in
//! hand there is nothing to print, and it ends the program even in the middle of a read.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::low_level;
use zombie_fences::Cancel;

use crate::Exit;

static IDLE: AtomicBool = AtomicBool::new(false);

/// Returns the switch that Ctrl-C throws. It needs no thread, unlike the `ctrlc` crate.
pub fn listen() -> Cancel {
    let cancel = Cancel::new();
    connect(SIGINT, &cancel);
    cancel
}

/// The same switch, which a `kill` or a closed terminal also throws: for when there are children to end.
pub fn listen_for_any_end() -> Cancel {
    let cancel = listen();
    connect(SIGTERM, &cancel);
    #[cfg(unix)]
    // SAFETY: ignoring a signal runs no code. Under `nohup` it was ignored already, and stays so.
    if unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) } != libc::SIG_IGN {
        connect(libc::SIGHUP, &cancel);
    }
    cancel
}

fn connect(signal: c_int, cancel: &Cancel) {
    let switch = cancel.clone();
    let handler = move || {
        switch.cancel();
        if IDLE.load(Ordering::SeqCst) {
            low_level::exit(Exit::Limit.code());
        }
    };
    // SAFETY: the handler uses only atomics and `_exit`, which are async-signal-safe.
    // If it cannot be installed, Ctrl-C still ends the program in the usual way.
    let _ = unsafe { low_level::register(signal, handler) };
}

/// Says whether every answer is written and no board is in hand. After becoming idle, check the
/// switch: Ctrl-C may have come just before.
pub fn set_idle(idle: bool) {
    IDLE.store(idle, Ordering::SeqCst);
}
