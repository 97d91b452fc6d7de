//! A seat that forgets and relearns in front of the visitor.

use super::Arena;
use crate::agents::LearnedTable as Brain;
use crate::agents::NamedTable;
use crate::engine::{Record, Rules};
use crate::error::Result;
use crate::lab::Job;
use crate::lab::Setup;
use crate::lab::training::Train;
use crate::legacy::session::clients::Runner;

/// Each stage of training stays in the seat for this long, so that the eye can follow.
const STAGE_SECONDS: f64 = 0.4;

/// A seat that is learning from nothing.
pub(crate) struct Lesson {
    pub seat: usize,
    pub runner: Runner<Train>,
    shown: u64,
    age: f64,
    has_ended: bool,
}

impl Arena {
    /// Wipes a seat's table and trains a new one, in open play and fast enough to see the difference.
    pub fn relearn(&mut self, index: usize) -> Result<()> {
        let job = Train::new(self.setup.seats[index].clone(), Rules::RESEARCH, Setup::DEFAULT_SEED, Train::PIECES)?;
        self.set("contest", "open")?;
        if self.setup.pace() < 30.0 {
            self.set("speed", "30")?;
        }
        self.show_brain(index, job.table())?;
        self.stage.set_paused(false);
        self.spotlight = Some(index);
        let record = Record::new(self.start());
        self.stage.seats[index].restart(record);
        self.lesson = Some(Lesson {
            seat: index,
            runner: Runner::new(Box::new(job), Job::schedule),
            shown: 0,
            age: 0.0,
            has_ended: false,
        });
        Ok(())
    }

    fn show_brain(&mut self, index: usize, brain: Brain) -> Result<()> {
        self.set_brain(index, Some(NamedTable { name: String::new(), table: brain }))
    }

    /// Whether a seat's table is still being trained, and so not worth saving yet.
    pub fn is_training(&self, index: usize) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| lesson.seat == index && !lesson.has_ended)
    }

    /// Hands the seat in training its latest table. `seconds` is `None` while nobody is watching.
    pub fn teach(&mut self, seconds: Option<f64>) {
        let Some(lesson) = self.lesson.as_mut().filter(|lesson| !lesson.has_ended) else { return };
        lesson.age += seconds.unwrap_or(f64::INFINITY);
        let (index, is_new) = (lesson.seat, lesson.shown < lesson.runner.finished);
        lesson.has_ended = !lesson.runner.is_running();
        lesson.runner.resting = lesson.age < STAGE_SECONDS;
        if is_new || lesson.has_ended {
            (lesson.shown, lesson.age, lesson.runner.resting) = (lesson.runner.finished, 0.0, seconds.is_some());
            let (brain, has_ended) = (lesson.runner.job.table(), lesson.has_ended);
            self.show_brain(index, brain).ok();
            self.stage.seats[index].has_learned = has_ended;
            if self.stage.seats[index].is_over() && self.setup.contest.is_none() {
                let record = Record::new(self.start());
                self.stage.seats[index].restart(record);
            }
        }
    }
}
