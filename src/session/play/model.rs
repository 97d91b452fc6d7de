//! The play view: the game on screen, which is an item from its start, and the visitor's choices for the next.

use super::action::{Help, PlayAction};
use super::game::PersonsGame;
use super::practice::continuation;
use super::retry::Retry;
use super::seats::PERSON;
use super::twin;
use crate::agents::AgentSpec;
use crate::engine::{Record, Rules, Start};
use crate::error::{Result, bad_input};
use crate::formats::fumen_moves;
use crate::formats::link::Link;
use crate::formats::position::{self, Position};
use crate::protocol::Outcome;
use crate::session::agent_edit::{AgentEdit, EditableAgent, Gesture};
use crate::session::context::{Context, ReviewedTurn, Route};
use crate::session::history::{Direction, History, NextSteps};
use crate::session::setups::{Mode, Opponent, PlaySetup, RoundSetup};
use crate::session::stage::Stage;
use crate::session::storage::{Item, Kind, OpenItem, SavedGame, Storage};
use crate::session::wording::counted;
use crate::session::workers::{Client, Query, Scope};

pub struct PlayView {
    game: PersonsGame,
    /// Remembers the settings of agents that the visitor switched away from.
    agent: EditableAgent,
    agent_history: History<AgentSpec, Gesture>,
    item: OpenItem,
    /// How many events the game had when it was last saved, which is quick to compare on every frame.
    saved_events: usize,
    /// Help that waits for the visitor to confirm it.
    asked_help: Option<Help>,
    /// Present while the game on screen is a practice that a review began.
    retry: Option<Retry>,
    twin: Query,
}

fn rules(cx: &Context<'_>) -> Rules {
    Rules { half_turn: cx.settings().controls.half_turn, ..Rules::GUIDELINE }
}

fn new_game(setup: PlaySetup, cx: &Context<'_>) -> PersonsGame {
    let seed = setup.seed.unwrap_or_else(|| cx.fresh_seed());
    let dig = if setup.mode == Mode::Dig { setup.rows } else { 0 };
    let start = Start { aim: setup.mode.aim(), ..Start::new(Rules { dig, ..rules(cx) }, seed, 0) };
    PersonsGame::new(setup, &start)
}

/// What views may see.
impl PlayView {
    pub fn game(&self) -> &PersonsGame {
        &self.game
    }

    pub fn item_id(&self) -> Option<&str> {
        self.item.id()
    }

    pub fn next_agent_steps(&self) -> NextSteps {
        self.agent_history.next_steps()
    }

    pub fn retry(&self) -> Option<&Retry> {
        self.retry.as_ref()
    }

    pub fn asked_help(&self) -> Option<Help> {
        self.asked_help
    }

    pub fn is_making_twin(&self) -> bool {
        self.twin.is_open()
    }

    /// Why the twin that was last asked for could not be made.
    pub fn twin_problem(&self) -> Option<String> {
        self.twin.error().map(ToString::to_string)
    }

    pub fn link(&self) -> Link {
        self.game.setup().link()
    }

    /// Whether the bare address of the view would show the same, both here and in another browser.
    pub fn is_default(&self, storage: &Storage) -> bool {
        *self.game.setup() == PlaySetup::default() && storage.settings().play == PlaySetup::default()
    }
}

impl PlayView {
    pub fn new(cx: &Context<'_>) -> Self {
        let setup = cx.settings().play.clone();
        Self {
            agent: EditableAgent::new(setup.agent.clone()),
            agent_history: History::default(),
            game: new_game(setup, cx),
            item: OpenItem::default(),
            saved_events: 0,
            asked_help: None,
            retry: None,
            twin: Query::default(),
        }
    }

    /// The visitor's choices and games may have come from storage or a backup since this view was made.
    pub fn follow_storage(&mut self, cx: &mut Context<'_>) {
        if !self.game.is_in_progress() || *self.game.setup() != cx.settings().play {
            self.open_setup(cx.settings().play.clone(), cx);
        }
    }

    pub fn update(&mut self, action: PlayAction, cx: &mut Context<'_>) -> Result<()> {
        let asked_help = self.asked_help.take();
        // Whatever the visitor does next, they have read why there is no twin.
        if self.twin.error().is_some() {
            self.twin = Query::default();
        }
        match action {
            PlayAction::Start if self.game.is_in_progress() => self.game.run(),
            PlayAction::Start | PlayAction::Restart => self.restart(cx),
            PlayAction::NewPractice => self.start_new_game(cx),
            PlayAction::Pause => self.game.pause(),
            PlayAction::GiveUp => self.game.give_up(),

            PlayAction::SetMode(mode) => self.set_mode(mode, cx),
            PlayAction::Challenge(agent, pace) => {
                self.change_kind_of_game(|setup| *setup = setup.against(agent.clone(), pace), cx);
            }
            PlayAction::SetRows(rows) => self.change_kind_of_game(|setup| setup.rows = rows, cx),
            PlayAction::EditAgent(edit) => self.edit_agent(&edit, cx)?,
            PlayAction::AgentHistory(direction) => {
                if let Some(agent) = self.agent_history.step(direction, self.agent.spec().clone()) {
                    self.agent.set_player(agent.into());
                    self.seat_agent(cx);
                }
            }
            // A result names one pace, so a battle keeps its own from start to end.
            PlayAction::SetPace(pace) if self.game.setup().mode == Mode::Versus => {
                self.change_kind_of_game(|setup| setup.pace = pace, cx);
            }
            PlayAction::SetPace(pace) => {
                cx.settings_mut().play.pace = pace;
                self.game.set_pace(pace);
            }
            PlayAction::SetSeed(text) => {
                let seed = if text.trim().is_empty() { None } else { Some(RoundSetup::read_seed(&text)?) };
                cx.settings_mut().play.seed = seed;
                self.game.setup.seed = seed;
            }

            PlayAction::AskFor(help) if self.game.is_in_progress() && self.game.could_set_best() => {
                self.game.pause();
                self.asked_help = Some(help);
            }
            PlayAction::AskFor(help) => self.give_help(help, false, cx),
            PlayAction::AcceptHelp => {
                if let Some(help) = asked_help {
                    self.give_help(help, true, cx);
                }
            }
            PlayAction::DeclineHelp => {}
            PlayAction::TakeBack => self.game.take_back(),

            PlayAction::History(Direction::Undo) => self.game.undo(),
            PlayAction::History(Direction::Redo) => self.game.redo(),
            PlayAction::SetGravity(gravity) => {
                cx.settings_mut().play.gravity = gravity;
                self.game.set_gravity(gravity);
            }
            PlayAction::SetHints(hints) => {
                cx.settings_mut().play.hints = hints;
                self.game.set_hints(hints);
            }
            PlayAction::Load(text) => self.load(&text, cx)?,
            PlayAction::BackToReview => {
                if let Some(retry) = &self.retry {
                    cx.navigate(Route::Open(retry.review().clone()));
                }
            }

            PlayAction::WatchReplay => self.open_replay(false, cx),
            PlayAction::Review => self.open_replay(true, cx),
            PlayAction::MakeTwin => {
                self.game.pause();
                self.twin = Query::new(twin::request(cx.storage));
            }
            PlayAction::SeatInArena(agent) => cx.navigate(Route::Seat(agent.into())),
        }
        self.save(cx);
        Ok(())
    }

    fn open_replay(&self, is_review: bool, cx: &mut Context<'_>) {
        let Some(result) = self.game.result() else { return };
        // A practice's item holds no replay, since it can go on.
        let kept = cx.own(&self.item).filter(|_| !self.game.is_practice()).map(|item| item.id.clone());
        cx.navigate(Route::Replay {
            title: self.game.setup().title(),
            played: result.played().clone(),
            kept,
            is_review,
        });
    }

    pub fn open(&mut self, link: &Link, cx: &mut Context<'_>) -> Result<()> {
        let is_bare = link.pairs.is_empty();
        let setup = if is_bare { cx.settings().play.clone() } else { PlaySetup::from_link(link)? };
        if setup != *self.game.setup() && !(is_bare && self.game.is_in_progress()) {
            self.open_setup(setup, cx);
        }
        Ok(())
    }

    /// Takes up the latest unfinished game with these choices, if there is one.
    fn open_setup(&mut self, setup: PlaySetup, cx: &mut Context<'_>) {
        let link = setup.link().to_string();
        self.show_new_game(setup, cx);
        let has_setup = |game: SavedGame| game.paused.is_some_and(|paused| paused.setup == link);
        // Looking for the link in the text spares reading every game.
        let may_fit = |item: &&Item| item.value.text().contains(&link) && cx.item(&item.id).is_some();
        let mut games = cx.storage.tagged(Kind::Game, SavedGame::RESUMABLE).into_iter().filter(may_fit);
        if let Some(item) = games.find(|item| item.read().is_ok_and(has_setup)) {
            // A game that cannot be read stays in Mine, where opening it says why.
            self.resume(item, cx).ok();
        }
    }

    /// It becomes the latest game, which is the one that a reload shows.
    pub fn open_item(&mut self, item: &Item, cx: &mut Context<'_>) -> Result<()> {
        if cx.own(&self.item).is_none_or(|shown| shown.id != item.id) {
            self.resume(item, cx)?;
            cx.put(Item { date: cx.storage.date(), ..item.clone() });
        }
        Ok(())
    }

    /// Plays on from a position: in person, or by an agent until the person takes over.
    pub fn play_on(&mut self, position: &Position, agent: Option<AgentSpec>, cx: &mut Context<'_>) {
        let is_in_person = agent.is_none();
        let mut setup = self.game.setup().in_mode(Mode::Marathon);
        setup.agent = agent.unwrap_or(setup.agent);
        let start = position.start(rules(cx), cx.fresh_seed(), false);
        self.show(PersonsGame::new(setup, &start), cx);
        self.game.is_assisted = true;
        if !is_in_person {
            self.game.stage.set_human(PERSON, false);
        }
        self.game.run();
        self.save(cx);
    }

    /// Practises on a game as it stood after so many events. Another try at a move has that move graded.
    pub fn practise(&mut self, record: &Record, events: usize, retried: Option<ReviewedTurn>, cx: &mut Context<'_>) {
        let record = continuation(record, events, rules(cx), cx.fresh_seed());
        self.show(PersonsGame::practising(self.game.setup().clone(), record), cx);
        self.retry = retried.map(|original| Retry::new(original, self.game.seat().game().clone()));
        if self.retry.is_some() {
            // The review has shown the better move.
            self.game.stage.note_hint();
        }
        self.game.run();
        self.save(cx);
    }

    /// Practises from a board, or from the first page of a fumen.
    fn load(&mut self, text: &str, cx: &mut Context<'_>) -> Result<()> {
        let (mut position, pages) = position::read(text, 1)?;
        if pages > 1 {
            let (moves, _) = fumen_moves::read(text, 0..1)?;
            let mut news = format!("This fumen has {}. Practice starts from the first", counted(pages as u64, "page"));
            let has_quiz = position.held.is_some() || position.queue.len() > 1;
            if let Some(first) = moves.into_iter().next().filter(|_| !has_quiz) {
                position.queue = first.position.queue;
                news.push_str(", with the pieces in the order that they are placed");
            }
            cx.tell(news + ".");
        }
        let record = Record::new(position.start(rules(cx), cx.fresh_seed(), false));
        self.practise(&record, 0, None, cx);
        Ok(())
    }

    /// A practice goes back to its start, and any other game gives way to a new one.
    fn restart(&mut self, cx: &mut Context<'_>) {
        if self.game.is_practice() && self.game.has_started() {
            self.game.start_over();
        } else {
            self.start_new_game(cx);
        }
    }

    fn start_new_game(&mut self, cx: &mut Context<'_>) {
        self.show_new_game(self.game.setup().clone(), cx);
        if cx.settings().countdown && !self.game.is_practice() {
            self.game.stage.start_countdown();
        }
        self.game.run();
    }

    /// A visitor who has chosen no agent meets the opponent that is due.
    fn set_mode(&mut self, mode: Mode, cx: &mut Context<'_>) {
        let due = Opponent::due(&cx.settings().bests.wins);
        let change = |setup: &mut PlaySetup| {
            *setup = setup.in_mode(mode);
            if mode == Mode::Versus && setup.has_default_agent() {
                *setup = setup.against(due.agent(), due.pace());
            }
        };
        self.change_kind_of_game(change, cx);
    }

    /// Makes a choice that the game on screen cannot follow, and so needs a new one.
    fn change_kind_of_game(&mut self, change: impl Fn(&mut PlaySetup), cx: &mut Context<'_>) {
        let mut setup = self.game.setup().clone();
        change(&mut setup);
        if setup != *self.game.setup() {
            change(&mut cx.settings_mut().play);
            self.show_new_game(setup, cx);
        }
    }

    /// Shows a new game that waits for its start.
    fn show_new_game(&mut self, setup: PlaySetup, cx: &mut Context<'_>) {
        self.show(new_game(setup, cx), cx);
    }

    /// The game that was on screen stays among the items, unless nothing was put into it.
    fn show(&mut self, game: PersonsGame, cx: &mut Context<'_>) {
        self.save(cx);
        self.drop_if_empty(cx);
        self.agent.set_player(game.setup().agent.clone().into());
        self.game = game;
        self.item = OpenItem::default();
        self.saved_events = self.game.events();
        self.asked_help = None;
        self.retry = None;
    }

    fn drop_if_empty(&mut self, cx: &mut Context<'_>) {
        let own = cx.own(&self.item).filter(|item| !item.is_named && !item.is_starred).map(|item| item.id.clone());
        if let Some(id) = own.filter(|_| !self.game.is_worth_keeping()) {
            cx.delete(&id);
        }
    }

    fn resume(&mut self, item: &Item, cx: &mut Context<'_>) -> Result<()> {
        let paused = item.read::<SavedGame>()?.paused.ok_or_else(|| bad_input!("that game has ended"))?;
        self.show(PersonsGame::resume(&paused)?, cx);
        self.item = OpenItem::of(Some(item));
        Ok(())
    }

    fn edit_agent(&mut self, edit: &AgentEdit, cx: &mut Context<'_>) -> Result<()> {
        let before = self.agent.spec().clone();
        self.agent.edit(edit)?;
        if *self.agent.spec() != before {
            self.agent_history.record(format!("the change to {}", before.title()), before, edit.gesture());
            self.seat_agent(cx);
        }
        Ok(())
    }

    fn seat_agent(&mut self, cx: &mut Context<'_>) {
        cx.settings_mut().play.agent = self.agent.spec().clone();
        self.game.set_agent(self.agent.spec().clone());
    }

    fn give_help(&mut self, help: Help, was_asked: bool, cx: &mut Context<'_>) {
        if !self.game.is_in_progress() {
            return;
        }
        self.game.is_assisted = true;
        match help {
            Help::Hint => {
                self.game.ask_for_hint();
                if was_asked {
                    self.game.run();
                }
            }
            Help::HandOver => {
                self.game.stage.set_human(PERSON, false);
                self.game.run();
            }
            Help::Explain => {
                self.game.stage.note_hint();
                cx.navigate(Route::explain(self.game.seat()));
            }
        }
    }

    fn save(&mut self, cx: &mut Context<'_>) {
        if self.game.is_in_progress() {
            cx.save(&mut self.item, &self.game.saved());
        }
        self.saved_events = self.game.events();
    }

    /// The visitor has left the view or the window, so a running game pauses.
    pub fn pause_and_save(&mut self, cx: &mut Context<'_>) {
        if !self.game.stage().is_paused() {
            self.game.pause();
            self.save(cx);
        }
    }

    pub fn stage_mut(&mut self) -> &mut Stage {
        &mut self.game.stage
    }

    pub fn tick(&mut self, seconds: f64, storage: &Storage) {
        self.game.tick(seconds, &storage.settings().controls);
    }

    /// Saves after every move, and settles a game that has ended.
    pub fn settle(&mut self, cx: &mut Context<'_>) {
        if let Some(Outcome::Imitated(made)) = self.twin.outcome() {
            twin::keep(made.clone(), cx);
            self.twin = Query::default();
        }
        if let Some(retry) = &mut self.retry {
            retry.watch(self.game.seat().record());
        }
        self.game.stop_at_goal();
        if self.game.has_just_ended() {
            self.conclude(cx);
            return;
        }
        self.game.offer_hints();
        if self.game.events() != self.saved_events {
            self.save(cx);
        }
    }

    fn conclude(&mut self, cx: &mut Context<'_>) {
        cx.settings_mut().bests = self.game.conclude(cx.settings().bests, cx.storage.date());
        cx.save(&mut self.item, &self.game.saved());
        self.drop_if_empty(cx);
        if self.game.is_worth_keeping() && !self.game.is_practice() {
            cx.drop_oldest_game();
        }
    }

    /// An opponent gets its first move ready before the start, so that the game does not begin with a wait.
    pub fn clients(&mut self, scope: Scope) -> Vec<&mut dyn Client> {
        let mut clients: Vec<&mut dyn Client> = vec![&mut self.twin];
        if scope != Scope::Background {
            clients.extend(self.game.clients());
            clients.extend(self.retry.as_mut().map(Retry::client));
        }
        clients
    }
}
