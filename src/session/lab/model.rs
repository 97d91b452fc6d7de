//! The lab view. Each kind of experiment has its own form and shows its own last run; both are items.

use std::collections::BTreeMap;

use super::action::LabAction;
use super::form::Form;
use super::kind::{FormField, Kind, Topic};
use super::run::{Run, player_of};
use super::saved::{RunStatus, SavedRun};
use crate::engine::Contest;
use crate::error::{Result, bad_input};
use crate::formats::link::Link;
use crate::lab::Player;
use crate::lab::challenge::Conditions;
use crate::session::agent_edit;
use crate::session::authoring::keeps_most_of;
use crate::session::context::{Context, LabGame, Route};
use crate::session::history::{Direction, History, NextSteps};
use crate::session::setups::RoundSetup;
use crate::session::storage::{self, Item, OpenItem, Storage};
use crate::session::wording::count;
use crate::session::workers::Client;
use crate::text;

const GAMES_TO_CONFIRM_A_SWEEP: u64 = 2000;

/// Changes that Undo takes back as one.
#[derive(PartialEq)]
enum FormGesture {
    Field(FormField),
    /// On the agent with this id.
    Agent(u32, agent_edit::Gesture),
}

/// The form of one kind of experiment, with its item and its undo history.
struct OpenForm {
    form: Form,
    item: OpenItem,
    history: History<Form, FormGesture>,
}

pub struct LabView {
    kind: Kind,
    /// Those that have been shown, and always that of `kind`.
    forms: BTreeMap<Kind, OpenForm>,
    runs: BTreeMap<Kind, Run>,
}

impl OpenForm {
    /// With the form of this kind that the visitor edited last, or else the default.
    fn latest(kind: Kind, storage: &Storage) -> Self {
        let is_form = |item: &Item| matches!(item.kind, storage::Kind::Experiment | storage::Kind::Roster);
        let tag = kind.to_string();
        let item = storage.list(|item| is_form(item) && item.tag == tag).first().copied();
        let saved = item.and_then(|item| item.read().ok()).filter(|saved: &Form| saved.kind() == kind);
        let item = OpenItem::of(item.filter(|_| saved.is_some()));
        Self { form: saved.unwrap_or_else(|| Form::new(kind)), item, history: History::default() }
    }
}

/// What views may see.
impl LabView {
    pub fn form(&self) -> &Form {
        &self.forms[&self.kind].form
    }

    pub fn run(&self) -> Option<&Run> {
        self.runs.get(&self.kind)
    }

    /// What a tab opens: its experiment that is on show or running, or else its first.
    pub fn kind_for(&self, topic: Topic) -> Kind {
        let kinds = topic.kinds();
        let running = kinds.iter().copied().find(|&kind| self.is_running(kind));
        if self.kind.topic() == topic { self.kind } else { running.unwrap_or(kinds[0]) }
    }

    pub fn next_steps(&self) -> NextSteps {
        self.forms[&self.kind].history.next_steps()
    }

    pub fn is_still(&self) -> bool {
        !self.is_running(self.kind)
    }

    /// Whether the form has changed since the run on show.
    pub fn is_outdated(&self) -> bool {
        let Some(run) = self.run() else { return false };
        // A link holds no sequence files, so a result that was read back knows them only from its report.
        let counted = run.report().counted.as_ref();
        let sequences = counted.map_or(run.form().sequences(), |counted| &counted.setup.sequences);
        run.form().link() != self.form().link() || sequences != self.form().sequences()
    }

    /// Whether the bare address shows the same, both here and in another browser.
    pub fn is_default(&self, storage: &Storage) -> bool {
        let has_own = !storage.tagged(storage::Kind::Experiment, &Kind::Compare.to_string()).is_empty();
        !has_own && self.form().link() == Form::new(Kind::Compare).link()
    }
}

impl LabView {
    pub fn new(storage: &Storage) -> Self {
        let kind = Kind::Compare;
        Self { kind, forms: BTreeMap::from([(kind, OpenForm::latest(kind, storage))]), runs: BTreeMap::new() }
    }

    /// Forms may have come from storage or a backup since this view was made.
    pub fn follow_storage(&mut self, storage: &Storage) {
        for (&kind, open) in &mut self.forms {
            if open.item.id().is_none() && open.form.link() == Form::new(kind).link() {
                *open = OpenForm::latest(kind, storage);
            }
        }
    }

    pub fn update(&mut self, action: LabAction, cx: &mut Context<'_>) -> Result<()> {
        // Edits go to a copy, so that one which is refused changes nothing.
        let mut form = self.form().clone();
        match action {
            LabAction::SetField(field, value) => {
                if field == FormField::Roster && !keeps_most_of(form.field(field), &value) {
                    // Another class has been pasted over this one, which stays an item.
                    let open = self.open_form(cx.storage);
                    open.item = OpenItem::default();
                    open.history.end_gesture();
                }
                form.set_field(field, value);
                self.apply_edit(form, &format!("the change to “{}”", field.key()), Some(FormGesture::Field(field)), cx);
            }
            LabAction::SetRules(rules) => {
                form.set_rules(rules);
                self.apply_edit(form, "the change of rules", None, cx);
            }
            LabAction::EditAgent(id, edit) => {
                form.edit_agent(id, &edit)?;
                let gesture = edit.gesture().map(|gesture| FormGesture::Agent(id, gesture));
                self.apply_edit(form, "the change to an agent", gesture, cx);
            }
            LabAction::RemoveAgent(id) => {
                form.remove_agent(id);
                self.apply_edit(form, "the removal of an agent", None, cx);
            }
            LabAction::AddAgent => {
                form.add_agent();
                self.apply_edit(form, "the new agent", None, cx);
            }
            LabAction::UseSequences(files) => {
                form.use_sequences(files)?;
                self.apply_edit(form, "the change of sequence files", None, cx);
            }

            LabAction::Show(kind) => {
                cx.mark_history();
                self.kind = kind;
                self.open_form(cx.storage);
                self.show_matching_result(cx.storage);
            }
            LabAction::History(direction) => self.undo_or_redo(direction, cx),

            LabAction::Run => self.start(form, cx)?,
            LabAction::Cancel => {
                if let Some(run) = self.runs.get_mut(&self.kind) {
                    run.cancel(cx);
                }
            }

            LabAction::Choose(row) => {
                if let Some(run) = self.runs.get_mut(&self.kind) {
                    run.choose(row);
                }
            }
            LabAction::ApplyInArena => {
                cx.navigate(Route::Seat(self.shown_run()?.found_player(cx.storage)?));
            }
            LabAction::Watch { lineup, game } => self.watch(lineup, &game, cx)?,
            LabAction::CompareWithStart => {
                self.compare_with_start(cx)?;
                cx.mark_history();
            }
        }
        Ok(())
    }

    /// Shows and saves an edited form. `name` is what Undo calls the edit.
    fn apply_edit(&mut self, form: Form, name: &str, gesture: Option<FormGesture>, cx: &mut Context<'_>) {
        let open = self.open_form(cx.storage);
        if form != open.form {
            open.history.record(name, std::mem::replace(&mut open.form, form.clone()), gesture);
            cx.save(&mut open.item, &form);
        }
    }

    fn undo_or_redo(&mut self, direction: Direction, cx: &mut Context<'_>) {
        let open = self.open_form(cx.storage);
        if let Some(form) = open.history.step(direction, open.form.clone()) {
            open.form = form.clone();
            cx.return_to(&mut open.item, &form);
        }
    }

    pub fn open(&mut self, link: &Link, storage: &Storage) -> Result<()> {
        let mut form = Form::from_link(link)?;
        if link.pairs.iter().all(|(key, _)| key == "job") {
            form = OpenForm::latest(form.kind(), storage).form;
        }
        self.kind = form.kind();
        if form.link() != self.open_form(storage).form.link() {
            self.replace_form(form, storage);
        }
        self.show_matching_result(storage);
        Ok(())
    }

    /// Starts a tournament between an arena's seats.
    pub fn hold_tournament(&mut self, round: RoundSetup, players: Vec<Player>, cx: &mut Context<'_>) -> Result<()> {
        let mut form = Form::new(Kind::Match);
        form.set_players(players);
        if round.contest.info().has_winner {
            form.set_field(FormField::Contest, round.contest);
            form.set_field(FormField::Cap, round.pieces);
        }
        form.set_rules(round.rules);
        self.start(form, cx)
    }

    fn open_form(&mut self, storage: &Storage) -> &mut OpenForm {
        self.forms.entry(self.kind).or_insert_with_key(|&kind| OpenForm::latest(kind, storage))
    }

    fn shown_run(&self) -> Result<&Run> {
        self.run().ok_or_else(|| bad_input!("run the experiment first"))
    }

    fn is_running(&self, kind: Kind) -> bool {
        self.runs.get(&kind).is_some_and(|run| run.status() == RunStatus::Running)
    }

    /// Shows a form that is no edit of the one on show, and so goes to another item once it is changed.
    fn replace_form(&mut self, form: Form, storage: &Storage) {
        self.kind = form.kind();
        let open = self.open_form(storage);
        if form == open.form {
            return;
        }
        open.item = OpenItem::of(storage.holding(&form));
        let old = std::mem::replace(&mut open.form, form);
        if old.link() != Form::new(old.kind()).link() {
            open.history.record("the opening of another form", old, None);
        }
    }

    /// Shows a form and runs it, unless it is refused. A run that was under way is stopped, and kept as far as it got.
    fn start(&mut self, form: Form, cx: &mut Context<'_>) -> Result<()> {
        let run = Run::start(form.clone(), cx)?;
        self.replace_form(form, cx.storage);
        if let Some(mut old) = self.runs.insert(self.kind, run) {
            old.cancel(cx);
        }
        Ok(())
    }

    /// Brings back the latest kept result of the very form on show, as after a reload.
    fn show_matching_result(&mut self, storage: &Storage) {
        if self.is_running(self.kind) || self.run().is_some() && !self.is_outdated() {
            return;
        }
        let matching = storage.tagged(storage::Kind::Result, &SavedRun::tag(self.form()));
        if let Some(Ok(run)) = matching.first().map(|item| Run::read(item)) {
            self.runs.insert(self.kind, run);
        }
    }

    pub fn open_result(&mut self, item: &Item, storage: &Storage) -> Result<()> {
        let run = Run::read(item)?;
        let kind = run.form().kind();
        if self.runs.get(&kind).is_some_and(|shown| shown.item_id() == Some(&item.id)) {
            self.replace_form(self.runs[&kind].form().clone(), storage);
            return Ok(());
        }
        if self.is_running(kind) {
            return Err(bad_input!("an experiment of that kind is still running; let it finish, or cancel it"));
        }
        self.replace_form(run.form().clone(), storage);
        self.runs.insert(kind, run);
        Ok(())
    }

    /// Shows one of the very games that the chosen row counts.
    fn watch(&self, lineup: usize, game: &str, cx: &mut Context<'_>) -> Result<()> {
        let run = self.shown_run()?;
        let (Some(counted), Some(lineup)) = (&run.report().counted, run.chosen_lineups().get(lineup)) else {
            return Err(bad_input!("choose a row first"));
        };
        let last = lineup.games.checked_sub(1).ok_or_else(|| bad_input!("none of its games has finished yet"))?;
        let nth = text::whole("the game", game, 0..=last)?;
        let start = counted.setup.start(nth);
        let players = lineup.seats.iter().map(|seat| Ok(player_of(seat, cx.storage)?.frozen()));
        let players = players.collect::<Result<Vec<Player>>>()?;
        if counted.setup.max_pieces.is_some_and(|limit| limit > Conditions::MAX_PIECES) {
            cx.tell(format!("The arena shows the first {} pieces of a game.", count(Conditions::MAX_PIECES)));
        }
        let is_open_play = counted.contest == Contest::Open;
        let contest = if is_open_play && start.rules.dig > 0 { Contest::Dig } else { counted.contest };
        let round = RoundSetup {
            rules: start.rules,
            seed: start.seed,
            game: start.index,
            contest,
            aim: Some(start.aim()).filter(|&aim| is_open_play && aim != contest.info().aim),
            pieces: counted.setup.limit().min(Conditions::MAX_PIECES),
            ..RoundSetup::default()
        };
        let game = LabGame { setup: counted.setup.clone(), nth, of: lineup.games };
        cx.navigate(Route::WatchGame { round, players, game });
        Ok(())
    }

    /// Compares a setting that a sweep or a tune found with the one that it began from, by the same measure on the next
    /// seed. Unlike that experiment's link, the comparison's holds the setting.
    fn compare_with_start(&mut self, cx: &mut Context<'_>) -> Result<()> {
        let run = self.shown_run()?;
        let source = run.form();
        let mut form = Form::new(Kind::Compare);
        form.set_players([vec![run.found_player(cx.storage)?], source.players()].concat());
        form.set_rules(source.rules().unwrap_or_default());
        form.set_field(FormField::Measure, run.report().measure.unwrap_or_default());
        form.set_field(FormField::Seed, source.seed()?.wrapping_add(1));
        form.set_field(FormField::Cap, source.field(FormField::Cap));
        match source.kind() {
            Kind::Tune => form.set_field(FormField::Games, source.field(FormField::Test)),
            _ => form.set_field(FormField::Games, GAMES_TO_CONFIRM_A_SWEEP),
        }
        self.start(form, cx)
    }

    /// The page may be about to close, so running experiments store what they have.
    pub fn save_runs(&mut self, cx: &mut Context<'_>) {
        for run in self.runs.values_mut() {
            run.save_if_running(cx);
        }
    }

    pub fn tick(&mut self, seconds: f64, cx: &mut Context<'_>) {
        for run in self.runs.values_mut() {
            run.tick(seconds, cx);
        }
    }

    pub fn settle(&mut self, cx: &mut Context<'_>) {
        for run in self.runs.values_mut() {
            run.settle(cx);
        }
    }

    /// Experiments carry on whatever is in view.
    pub fn clients(&mut self) -> Vec<&mut dyn Client> {
        self.runs.values_mut().filter_map(Run::client).collect()
    }
}
