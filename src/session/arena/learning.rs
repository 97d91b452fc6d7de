//! Tables that change in the arena, because a seat is trained from nothing or keeps learning as it plays. Both are
//! saved as they grow, and neither ever writes over the table that the seat had before.

use std::collections::BTreeMap;

use crate::agents::{AgentSpec, LearnedTable, NamedTable};
use crate::engine::Rules;
use crate::error::Result;
use crate::lab::training::Train;
use crate::lab::{Job, Report, Setup};
use crate::session::stage::SeatId;
use crate::session::storage::{Claim, KeptTable, Storage};
use crate::session::workers::{Client, Runner};

/// Each stage of training stays in the seat for this long, so that the eye can follow.
const STAGE_SECONDS: f64 = 0.4;
const SECONDS_BETWEEN_SAVES: f64 = 5.0;

/// A seat that is learning from nothing.
pub(crate) struct Training {
    runner: Runner<Train>,
    claim: Option<Claim>,
    /// How many stages had finished when the seat last got the table.
    shown_stages: Option<u64>,
    shown_seconds: f64,
}

impl Training {
    pub fn is_running(&self) -> bool {
        self.runner.is_running()
    }

    pub fn progress(&self) -> f64 {
        self.runner.progress()
    }

    pub fn report(&self) -> Report {
        self.runner.job().report()
    }

    /// The table, saved, if it has grown since the last call.
    fn take_new_table(&mut self, storage: &mut Storage) -> Option<NamedTable> {
        let stages = Some(self.runner.finished_tasks());
        if stages == self.shown_stages {
            return None;
        }
        self.shown_stages = stages;
        self.shown_seconds = 0.0;
        self.runner.set_resting(true);
        let table = self.runner.job().table();
        let claim = storage.save_table(self.claim.as_ref(), KeptTable { table: table.clone(), is_working_copy: false });
        Some(NamedTable { name: self.claim.insert(claim).name.clone(), table })
    }
}

/// The table of a seat that keeps learning.
struct WorkingCopy {
    claim: Claim,
    unsaved: Option<LearnedTable>,
}

#[derive(Default)]
pub(super) struct Learning {
    trainings: BTreeMap<SeatId, Training>,
    copies: BTreeMap<SeatId, WorkingCopy>,
    seconds_since_save: f64,
}

impl Learning {
    pub fn training(&self, id: SeatId) -> Option<&Training> {
        self.trainings.get(&id)
    }

    pub fn is_training(&self) -> bool {
        self.trainings.values().any(Training::is_running)
    }

    pub fn is_training_in(&self, id: SeatId) -> bool {
        self.training(id).is_some_and(Training::is_running)
    }

    pub fn start_training(&mut self, id: SeatId, spec: AgentSpec) -> Result<()> {
        let job = Train::new(spec, Rules::RESEARCH, Setup::DEFAULT_SEED, Train::PIECES)?;
        let runner = Runner::of(Box::new(job), Job::schedule);
        self.trainings.insert(id, Training { runner, claim: None, shown_stages: None, shown_seconds: 0.0 });
        Ok(())
    }

    /// Keeps its curve on show.
    pub fn stop_training(&mut self, id: SeatId) {
        if let Some(training) = self.trainings.get_mut(&id) {
            training.runner.cancel();
        }
    }

    /// Ends the training of every seat that `is_wanted` refuses, given the name of the table in training.
    pub fn retain_trainings(&mut self, is_wanted: impl Fn(SeatId, &str) -> bool) {
        self.trainings.retain(|&id, training| training.claim.as_ref().is_none_or(|claim| is_wanted(id, &claim.name)));
    }

    pub fn tick(&mut self, seconds: f64) {
        self.seconds_since_save += seconds;
        for training in self.trainings.values_mut() {
            training.shown_seconds += seconds;
            training.runner.set_resting(training.shown_seconds < STAGE_SECONDS);
        }
    }

    /// While nobody is watching no time passes here, so training and saving must not wait for it.
    pub fn stop_waiting(&mut self) {
        self.tick(f64::INFINITY);
    }

    /// Whether this is the working copy that a seat has been growing here.
    pub fn is_growing(&self, id: SeatId, name: &str) -> bool {
        self.copies.get(&id).is_some_and(|copy| copy.claim.name == name)
    }

    /// Whether a seat has learned more than storage holds.
    pub fn is_ahead_of_storage(&self, id: SeatId) -> bool {
        self.copies.get(&id).is_some_and(|copy| copy.unsaved.is_some())
    }

    pub fn has_news(&self) -> bool {
        let has_new_stage = |training: &Training| training.shown_stages != Some(training.runner.finished_tasks());
        self.trainings.values().any(has_new_stage) || self.is_save_due()
    }

    pub fn is_save_due(&self) -> bool {
        self.seconds_since_save > SECONDS_BETWEEN_SAVES && self.copies.values().any(|copy| copy.unsaved.is_some())
    }

    pub fn take_trained_tables(&mut self, storage: &mut Storage) -> Vec<(SeatId, NamedTable)> {
        self.trainings.iter_mut().filter_map(|(&id, training)| Some((id, training.take_new_table(storage)?))).collect()
    }

    /// Takes note that a seat which played from `before` has learned `table`, and says what that is called.
    pub fn name_learned(
        &mut self,
        id: SeatId,
        before: Option<&NamedTable>,
        table: LearnedTable,
        storage: &mut Storage,
    ) -> NamedTable {
        let name_before = before.map(|named| named.name.as_str());
        if let Some(copy) = self.copies.get_mut(&id).filter(|copy| Some(copy.claim.name.as_str()) == name_before) {
            copy.unsaved = Some(table.clone());
            return NamedTable { name: copy.claim.name.clone(), table };
        }
        // A working copy from an earlier visit goes on growing, unless another seat or tab has moved it on.
        let is_ours = |named: &&NamedTable| {
            let is_taken = self.copies.values().any(|copy| copy.claim.name == named.name);
            let kept = storage.tables().get(&named.name);
            !is_taken && kept.is_some_and(|kept| kept.is_working_copy && kept.table == named.table)
        };
        let claim = before.filter(is_ours).and_then(|named| storage.tables().claim(&named.name));
        let claim = storage.save_table(claim.as_ref(), KeptTable { table: table.clone(), is_working_copy: true });
        let name = claim.name.clone();
        self.copies.insert(id, WorkingCopy { claim, unsaved: None });
        NamedTable { name, table }
    }

    /// Saves the working copies. Returns those that had to take a new name, each with the name that it had.
    pub fn save(&mut self, storage: &mut Storage) -> Vec<(SeatId, String, NamedTable)> {
        self.seconds_since_save = 0.0;
        let mut renamed = Vec::new();
        for (&id, copy) in &mut self.copies {
            let Some(table) = copy.unsaved.take() else { continue };
            let claim =
                storage.save_table(Some(&copy.claim), KeptTable { table: table.clone(), is_working_copy: true });
            let old = std::mem::replace(&mut copy.claim, claim);
            if old.name != copy.claim.name {
                renamed.push((id, old.name, NamedTable { name: copy.claim.name.clone(), table }));
            }
        }
        renamed
    }

    pub fn clients(&mut self) -> impl Iterator<Item = &mut dyn Client> {
        self.trainings.values_mut().map(|training| &mut training.runner as &mut dyn Client)
    }
}
