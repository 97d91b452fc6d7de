//! How each action changes an arena. Every change of setup goes through [`Arena::become_like`], whether it comes from
//! the visitor, from Undo or from another tab.

use super::action::ArenaAction;
use super::forecast::SliderForecast;
use super::lineup::Lineup;
use super::scoreboard::Scoreboard;
use super::state::{Arena, UndoStep};
use super::suggestions::Change;
use crate::agents::AgentSpec;
use crate::error::{Result, bad_input};
use crate::lab::Player;
use crate::session::agent_edit::{AgentEdit, Gesture};
use crate::session::context::Context;
use crate::session::differences::{describe_against, plays_differently};
use crate::session::setups::{RoundSetup, Speed};
use crate::session::stage::SeatId;
use crate::session::storage::Storage;

const MOST_UNDO_STEPS: usize = 100;

impl Arena {
    pub(super) fn update(&mut self, action: ArenaAction, cx: &mut Context<'_>) -> Result<()> {
        // Touching any control holds a result on screen.
        self.round.hold_result();
        // The action may take a seat's table from it.
        self.save_tables(cx.storage);
        let setup = self.setup;
        match action {
            ArenaAction::SetPaused(is_paused) => self.round.stage.set_paused(is_paused),
            ArenaAction::Step => self.round.stage.step(),
            ArenaAction::SetSpeed(speed) => self.set_speed(speed),
            ArenaAction::ReplaySeed => self.restart(cx.storage),
            ArenaAction::NewSeed => {
                cx.mark_history();
                let seed = cx.storage.fresh_seed();
                self.change_setup("the new seed", RoundSetup { seed, game: 0, ..setup }, cx.storage);
            }
            ArenaAction::NextRound => self.deal_new_seed(cx.storage),

            ArenaAction::SetContest(contest) if contest == setup.contest => {}
            ArenaAction::SetContest(contest) => {
                self.change_setup("the change of contest", setup.with_contest(contest), cx.storage);
            }
            ArenaAction::SetRules(rules) => {
                self.change_setup("the change of rules", setup.with_rules(rules), cx.storage);
            }
            ArenaAction::SetSeed(text) => {
                let seed = RoundSetup::read_seed(&text)?;
                self.change_setup("the new seed", RoundSetup { seed, ..setup }, cx.storage);
            }
            ArenaAction::SetGame(text) => {
                let game = RoundSetup::read_game(&text)?;
                self.change_setup("the change of game", RoundSetup { game, ..setup }, cx.storage);
            }
            ArenaAction::SetPieces(text) => {
                let pieces = RoundSetup::read_pieces(&text)?;
                self.change_setup("the change of length", RoundSetup { pieces, ..setup }, cx.storage);
            }

            ArenaAction::AddSeat => self.add_seat(self.lineup.newcomer().into(), cx.storage),
            ArenaAction::RemoveSeat(id) => self.remove_seat(id, cx.storage),
            ArenaAction::Focus(id) if self.entry(id).is_some() => self.focus = id,
            ArenaAction::Edit(id, edit) => self.edit_seat(id, &edit, cx.storage)?,
            ArenaAction::EndGesture => self.gesture = None,
            ArenaAction::Undo => self.undo(cx.storage),

            ArenaAction::SetPinned(is_pinned) => self.set_pinned(is_pinned),
            ArenaAction::TakeBest => self.take_best(cx.storage)?,
            ArenaAction::TrySuggestion => self.try_suggestion(cx.storage)?,
            // The one that was tried has left the list, so the next has taken its place.
            ArenaAction::DismissAssignment => self.assignment = None,
            ArenaAction::NextSuggestion if self.trying.is_some() => self.trying = None,
            ArenaAction::NextSuggestion => self.suggestion += 1,

            ArenaAction::SetThinking(id, is_shown) => self.set_thinking(id, is_shown),
            ArenaAction::ToggleExhibit(id) => self.exhibits.toggle(id),
            ArenaAction::ChooseInExhibit { seat, selector, option } => self.exhibits.choose(seat, selector, option),
            ArenaAction::Retry(id) => self.round.stage.retry(id),

            ArenaAction::SetHuman(id, is_human) => self.set_human(id, is_human)?,
            ArenaAction::SetGuest(joins) => self.set_guest(joins, cx.storage)?,

            ArenaAction::Relearn(id) => self.relearn(id, cx.storage)?,
            ArenaAction::StopTraining(id) => self.learning.stop_training(id),
            ArenaAction::ChooseTable(id, name) => {
                let table = name.and_then(|name| cx.storage.table(&name));
                self.give_table(id, table, cx.storage)?;
            }
            ArenaAction::ImportTable(id, bytes) => self.import_table(id, &bytes, cx.storage)?,

            ArenaAction::Explain(id) => self.explain(id, cx),
            ArenaAction::Replay(seats) => self.replay(&seats, cx),
            ArenaAction::Review(id) => self.review(id, cx),
            ArenaAction::HoldTournament => self.hold_tournament(cx)?,

            ArenaAction::HoldResult | ArenaAction::Focus(_) | ArenaAction::Adopt | ArenaAction::GoHome => {}
        }
        Ok(())
    }

    /// Takes on a setup and a lineup. The round goes on if only the speed or the seats' players differ.
    pub(super) fn become_like(&mut self, setup: RoundSetup, lineup: Lineup, storage: &mut Storage) {
        let old_setup = std::mem::replace(&mut self.setup, setup);
        let old_lineup = self.lineup.clone();
        self.lineup.go_back_to(lineup);

        let has_other_pieces = setup.seed != old_setup.seed || setup.game != old_setup.game;
        let is_other_test = !setup.is_same_test_as(&old_setup);
        let is_finished = self.round.result().is_some();
        // A finished round stands when a seat leaves, but a new seat has nothing to show until there is a new one.
        let has_newcomer = self.lineup.ids().iter().any(|&id| self.stage().seat(id).is_none());
        let needs_other_seats = has_newcomer || !is_finished && self.lineup.ids() != old_lineup.ids();

        if is_other_test || self.lineup.players() != old_lineup.players() {
            self.scoreboard = Scoreboard::default();
        }
        if has_other_pieces {
            self.script = None;
        }
        if self.entry(self.focus).is_none() {
            self.focus = self.lineup.ids()[0];
        }
        if self.forecast.as_mut().is_some_and(|forecast| !forecast.follow(setup, &self.lineup)) {
            self.forecast = None;
        }
        self.end_trainings_that_lost_their_seat();
        if has_other_pieces || is_other_test || needs_other_seats {
            self.restart(storage);
        } else if !is_finished {
            self.pass_changes_to_round(&old_lineup);
        }
        if setup.speed != old_setup.speed {
            self.round.stage.set_pace(self.setup().speed.pieces_a_second());
        }
    }

    fn pass_changes_to_round(&mut self, old_lineup: &Lineup) {
        for (entry, old) in self.lineup.entries().iter().zip(old_lineup.entries()) {
            let (player, old_player) = (entry.agent.player(), old.agent.player());
            if player != old_player {
                self.round.change_player(entry.id, old_player, player);
            }
        }
        self.round.rename(&self.lineup);
    }

    /// Training happens in open play only, in a seat that holds the table being trained.
    fn end_trainings_that_lost_their_seat(&mut self) {
        let is_open_play = !self.setup.contest.info().has_winner;
        let lineup = &self.lineup;
        self.learning.retain_trainings(|id, name| {
            let own = lineup.entry(id).and_then(|entry| entry.agent.player().own_table());
            is_open_play && own.is_some_and(|own| own.name == name)
        });
    }

    /// Makes a change that Undo takes back. `change` names it, to follow the word "Undo".
    pub(super) fn change(&mut self, change: &str, setup: RoundSetup, lineup: Lineup, storage: &mut Storage) {
        if setup == self.setup && lineup.ids() == self.lineup.ids() && lineup.players() == self.lineup.players() {
            return;
        }
        self.remember(change, setup.seed != self.setup.seed || setup.game != self.setup.game);
        self.become_like(setup, lineup, storage);
    }

    fn change_setup(&mut self, change: &str, setup: RoundSetup, storage: &mut Storage) {
        self.change(change, setup, self.lineup.clone(), storage);
    }

    pub(super) fn remember(&mut self, change: &str, restores_seed: bool) {
        self.gesture = None;
        self.trying = None;
        let step =
            UndoStep { change: change.to_owned(), setup: self.setup, lineup: self.lineup.clone(), restores_seed };
        self.undo.push(step);
        if self.undo.len() > MOST_UNDO_STEPS {
            self.undo.remove(0);
        }
    }

    fn undo(&mut self, storage: &mut Storage) {
        let Some(step) = self.undo.pop() else { return };
        let mut setup = RoundSetup { speed: self.setup.speed, ..step.setup };
        if !step.restores_seed {
            setup.seed = self.setup.seed;
            setup.game = self.setup.game;
        }
        // A table that has gone on learning since comes back as it is now.
        let as_kept = |player: Player| match player {
            Player::Agent(spec, own) => Player::Agent(spec, own.and_then(|own| storage.table(&own.name))),
            bot => bot,
        };
        let lineup = step.lineup.with_players(step.lineup.players().into_iter().map(as_kept).collect());
        self.gesture = None;
        self.trying = None;
        self.forecast.take_if(|forecast| !forecast.is_pinned());
        self.become_like(setup, lineup, storage);
    }

    fn set_speed(&mut self, speed: Speed) {
        match &mut self.guest_speed {
            Some(guest_speed) => *guest_speed = speed,
            None => self.setup.speed = speed,
        }
        self.round.stage.set_pace(speed.pieces_a_second());
    }

    fn add_seat(&mut self, player: Player, storage: &mut Storage) {
        let mut lineup = self.lineup.clone();
        if let Some(id) = lineup.add(player) {
            self.change("the new seat", self.setup, lineup, storage);
            self.focus = id;
        }
    }

    fn remove_seat(&mut self, id: SeatId, storage: &mut Storage) {
        let Some(entry) = self.entry(id) else { return };
        let change = format!("the removal of {}", self.badge(entry).name);
        let mut lineup = self.lineup.clone();
        lineup.remove(id);
        self.change(&change, self.setup, lineup, storage);
    }

    /// Seats a player in place of the first agent of its kind, or else in a new seat, and starts a round.
    pub(super) fn seat_player(&mut self, player: Player, storage: &mut Storage) -> Result<()> {
        let design = player.spec()?.design;
        let alike = self.entries().iter().find(|entry| entry.agent.spec().is(design)).map(|entry| entry.id);
        let Some(id) = alike else {
            if self.is_full() {
                return Err(bad_input!("the arena is full, and has no seat of this kind; remove one first"));
            }
            self.add_seat(player, storage);
            return Ok(());
        };
        self.change_player("the settings from the lab", id, player, storage);
        self.restart(storage);
        self.focus = id;
        Ok(())
    }

    pub(super) fn change_player(&mut self, change: &str, id: SeatId, player: Player, storage: &mut Storage) {
        let mut lineup = self.lineup.clone();
        if let Some(agent) = lineup.agent_mut(id) {
            agent.set_player(player);
        }
        self.forecast.take_if(|forecast| forecast.seat() == id);
        self.change(change, self.setup, lineup, storage);
    }

    fn edit_seat(&mut self, id: SeatId, edit: &AgentEdit, storage: &mut Storage) -> Result<()> {
        let mut lineup = self.lineup.clone();
        let Some(agent) = lineup.agent_mut(id) else { return Ok(()) };
        let old = agent.spec().clone();
        agent.edit(edit)?;
        let (new, player) = (agent.spec().clone(), agent.player().clone());
        if new == old {
            return Ok(());
        }

        let param = if let AgentEdit::Set { param, .. } = edit { Some(*param) } else { None };
        let gesture = edit.gesture().map(|gesture| (id, gesture));
        let is_judged = plays_differently(&old, &new);
        if gesture.is_none() || gesture != self.gesture {
            self.remember(&name_change(&old, &new), false);
            if is_judged {
                self.begin_forecast(id);
            }
        } else if is_judged && edit.gesture() == Some(Gesture::Typing) && self.plays_as_before_last_change(id) {
            // The typing began with a space or a comment, which left nothing to judge.
            self.begin_forecast(id);
        }
        self.gesture = gesture;
        if let Some(forecast) = self.forecast.as_mut().filter(|forecast| is_judged && forecast.seat() == id) {
            forecast.judge(&player, param);
        }
        self.focus = id;
        self.become_like(self.setup, lineup, storage);
        Ok(())
    }

    fn plays_as_before_last_change(&self, id: SeatId) -> bool {
        let before = self.undo.last().and_then(|step| step.lineup.entry(id));
        before
            .zip(self.entry(id))
            .is_some_and(|(before, now)| !plays_differently(before.agent.spec(), now.agent.spec()))
    }

    /// Makes the seat's present setting the baseline, unless another is pinned.
    fn begin_forecast(&mut self, id: SeatId) {
        if self.forecast.as_ref().is_some_and(|forecast| forecast.seat() == id && forecast.is_pinned()) {
            return;
        }
        let earlier = self.forecast.take();
        self.forecast = SliderForecast::begin(id, self.setup, &self.lineup, &self.round.stage);
        if let (Some(forecast), Some(earlier)) = (&mut self.forecast, earlier) {
            forecast.inherit_curve(earlier);
        }
    }

    fn set_pinned(&mut self, is_pinned: bool) {
        if let Some(forecast) = &mut self.forecast {
            forecast.set_pinned(is_pinned);
        }
    }

    fn take_best(&mut self, storage: &mut Storage) -> Result<()> {
        let Some(forecast) = &self.forecast else { return Ok(()) };
        let Some((param, value)) = forecast.best() else { return Ok(()) };
        let id = forecast.seat();
        self.gesture = None;
        self.edit_seat(id, &AgentEdit::Set { param, value }, storage)?;
        self.gesture = None;
        if let Some(forecast) = &mut self.forecast {
            forecast.confirm();
        }
        Ok(())
    }

    fn try_suggestion(&mut self, storage: &mut Storage) -> Result<()> {
        let Some(suggestion) = self.suggested() else { return Ok(()) };
        self.gesture = None;
        match suggestion.change {
            Change::Edit(id, edit) => self.edit_seat(id, &edit, storage)?,
            Change::Contest(contest) => {
                self.change_setup("the change of contest", self.setup.with_contest(contest), storage)
            }
            Change::AddSeat(spec) => self.add_seat(spec.into(), storage),
        }
        // The visitor wants to see what comes of it, which a finished round cannot show.
        if self.round.result().is_some() {
            self.restart(storage);
        }
        self.gesture = None;
        self.trying = Some(suggestion.question);
        Ok(())
    }

    fn set_thinking(&mut self, id: SeatId, is_shown: bool) {
        if is_shown {
            self.thinking.insert(id);
        } else {
            self.thinking.remove(&id);
        }
        self.round.stage.set_wants_insight(id, is_shown);
    }

    fn check_people_may_play(&self) -> Result<()> {
        if self.setup.allows_people() { Ok(()) } else { Err(bad_input!("people play under the guideline rules only")) }
    }

    fn set_human(&mut self, id: SeatId, is_human: bool) -> Result<()> {
        self.check_people_may_play()?;
        if !self.has_guest() && self.round.result().is_none() {
            self.round.set_human(id, is_human);
            self.round.rename(&self.lineup);
        }
        Ok(())
    }

    fn set_guest(&mut self, joins: bool, storage: &mut Storage) -> Result<()> {
        if joins {
            self.check_people_may_play()?;
        }
        self.guest_speed = joins.then_some(self.setup.speed.min(Speed::PERSON));
        self.scoreboard = Scoreboard::default();
        self.restart(storage);
        Ok(())
    }
}

fn name_change(old: &AgentSpec, new: &AgentSpec) -> String {
    if !old.is(new.design) {
        format!("the switch from {}", old.title())
    } else if plays_differently(old, new) {
        format!("the change from {}", describe_against(old, new))
    } else if old.source() != new.source() {
        "the change to its formula".to_owned()
    } else if old.name() != new.name() {
        "the change of name".to_owned()
    } else {
        "the change to its learning".to_owned()
    }
}
