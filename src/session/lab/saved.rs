//! The lab's forms and results as items.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::form::Form;
use super::kind::{FormField, Kind};
use crate::error::Result;
use crate::lab::Report;
use crate::session::storage::{self, Id, Label, Value, agent_titles, fingerprint};
use crate::session::wording::{counted, shortened};

impl Value for Form {
    fn label(&self) -> Label {
        let (kind, detail) = match self.kind() {
            Kind::Class => {
                (storage::Kind::Roster, counted(self.field(FormField::Roster).trim().lines().count() as u64, "line"))
            }
            _ => (storage::Kind::Experiment, self.rules().map(|rules| rules.to_string()).unwrap_or_default()),
        };
        Label { kind, title: title(self), detail, tag: self.kind().to_string() }
    }
}

/// The kind of experiment, and who takes part.
fn title(form: &Form) -> String {
    let names = match &form.class().roster {
        Ok(roster) if form.kind() == Kind::Class => {
            shortened(&roster.entrants.iter().map(|entrant| &*entrant.name).collect::<Vec<_>>().join(", "))
        }
        _ => agent_titles(form.agents().map(|(_, spec)| spec)),
    };
    if names.is_empty() { form.kind().title().to_owned() } else { format!("{}: {names}", form.kind().title()) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RunStatus {
    Running,
    /// Stopped early, by the visitor, an error or a reload.
    Cancelled,
    Done,
}

/// What an experiment found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    /// When it was started, which tells it from another run of the same form.
    pub date: u64,
    /// The link that plays these very games.
    pub form: String,
    pub status: RunStatus,
    pub progress: f64,
    pub report: Report,
    /// The command that repeats it.
    pub command: String,
    /// Its JSON export, unless its tab died while it ran.
    pub json: Option<String>,
    /// The table that it trained.
    pub table: Option<Id>,
}

impl SavedRun {
    pub(super) fn filled_form(&self) -> Result<Form> {
        self.form.clone().try_into()
    }

    /// The tag of the results of a form.
    pub(super) fn tag(form: &Form) -> String {
        fingerprint(&form.link().to_string())
    }
}

impl Value for SavedRun {
    fn label(&self) -> Label {
        let finding = self.report.findings.first().map_or("No finding yet.".to_owned(), ToString::to_string);
        let detail = if self.status == RunStatus::Done { finding } else { format!("Unfinished. {finding}") };
        let (title, tag) = self.filled_form().map(|form| (title(&form), Self::tag(&form))).unwrap_or_default();
        Label { kind: storage::Kind::Result, title, detail, tag }
    }
}
