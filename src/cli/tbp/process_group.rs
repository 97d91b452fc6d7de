//! A bot's process together with all that it starts, so that a bot behind a wrapper script is paused and ended too.
//!
//! Only Unix has process groups. Elsewhere a bot is never paused, and only its first process is ended.

use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The leader of every group that is alive.
static LEADERS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

fn leaders() -> MutexGuard<'static, Vec<u32>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Dropping it kills every process in it.
pub(super) struct ProcessGroup {
    pub leader: Child,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> std::io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        // Locked first, so that `kill_all_bots` cannot miss a group that has only just started.
        let mut leaders = leaders();
        let leader = command.spawn()?;
        leaders.push(leader.id());
        Ok(Self { leader })
    }

    pub fn pause(&self) {
        signal(self.leader.id(), Signal::Pause);
    }

    pub fn resume(&self) {
        signal(self.leader.id(), Signal::Resume);
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        signal(self.leader.id(), Signal::Kill);
        leaders().retain(|&leader| leader != self.leader.id());
        // Both fail only if the process has already gone.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}

/// For a program that is about to exit without dropping its bots. None can start while the result is held.
pub(crate) fn kill_all_bots() -> impl Sized {
    let leaders = leaders();
    for &leader in leaders.iter() {
        signal(leader, Signal::Kill);
    }
    leaders
}

enum Signal {
    Pause,
    Resume,
    Kill,
}

#[cfg(unix)]
fn signal(leader: u32, signal: Signal) {
    use nix::sys::signal::{SIGCONT, SIGKILL, SIGSTOP, killpg};

    let signal = match signal {
        Signal::Pause => SIGSTOP,
        Signal::Resume => SIGCONT,
        Signal::Kill => SIGKILL,
    };
    // This fails only if the whole group has already gone.
    let _ = killpg(nix::unistd::Pid::from_raw(leader as i32), signal);
}

#[cfg(not(unix))]
fn signal(_leader: u32, _signal: Signal) {}
