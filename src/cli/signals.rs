//! Stopping on request without leaving a temporary file or a bot behind.

use super::{files, tbp};

/// If the handler cannot be set, files are still written whole or not at all, so the command goes on without it.
#[cfg(unix)]
pub(super) fn clean_up_when_stopped() {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGXFSZ]) else { return };
    std::thread::spawn(move || {
        // Once the signal for a file over the size limit is caught, the write fails like any other.
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            // The code by which shells report a program that a signal ended.
            exit(128 + signal);
        }
    });
}

#[cfg(windows)]
pub(super) fn clean_up_when_stopped() {
    let _ = ctrlc::set_handler(|| exit(130));
}

fn exit(code: i32) -> ! {
    let _no_write = files::finish_writing();
    let _no_bots = tbp::kill_all_bots();
    std::process::exit(code)
}
