//! The shape that all experiments share: a job hands out tasks, takes them back finished, and reports at any time.

use super::command::CommandLine;
use super::report::Report;
use super::setup::Setup;
use super::tasks::Task;

/// A source of tasks.
pub trait Schedule {
    /// The next task with its id, if one can start now.
    fn next_task(&mut self) -> Option<(u64, Task)>;

    fn finish_task(&mut self, id: u64, task: Task);

    /// From 0 to exactly 1. At 1 all is done, even if tasks are still out.
    fn progress(&self) -> f64;

    /// Whether a task that is out still matters. One that does not may be dropped unfinished.
    fn wants(&self, _id: u64) -> bool {
        self.progress() < 1.0
    }

    /// Makes the JSON list every game of a long run, and not only the last few thousand. Call it before the job starts.
    fn keep_every_game(&mut self) {}
}

/// An experiment that can say what it has found so far.
pub trait Job {
    fn schedule(&mut self) -> &mut dyn Schedule;

    fn report(&self) -> Report;

    fn json(&self) -> serde_json::Value;

    /// The rules, the seed and the cap of its games.
    fn setup(&self) -> Setup;

    /// The command that repeats it.
    fn command(&self) -> CommandLine;
}
