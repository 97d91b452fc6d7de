//! The play view: the game on screen, and its ties to storage. A game that is left unfinished is kept, however it is
//! left, and a finished one joins the recent games.

use super::action::{Help, PlayAction};
use super::autosave::Autosave;
use super::game::PersonsGame;
use super::practice::continuation;
use super::retry::Retry;
use crate::agents::AgentSpec;
use crate::engine::{Record, Rules, Start};
use crate::error::{Result, bad_input};
use crate::formats::fumen_moves;
use crate::formats::link::Link;
use crate::formats::position::{self, Position};
use crate::session::agent_edit::{AgentEdit, EditableAgent};
use crate::session::context::{Context, Handover, ReviewedTurn};
use crate::session::controls::Control;
use crate::session::setups::{Mode, PlaySetup, RoundSetup};
use crate::session::stage::Sound;
use crate::session::storage::{GameShelf, PausedGame, Storage};
use crate::session::wording::counted;
use crate::session::workers::{Client, Scope};

pub(crate) struct PlayView {
    game: PersonsGame,
    /// Remembers the settings of agents that the visitor switched away from.
    agent: EditableAgent,
    autosave: Autosave,
    /// The choices came from a link, so they are not the visitor's own.
    is_visit: bool,
    /// Help that waits for the visitor to confirm it.
    asked_help: Option<Help>,
    /// Present while the game on screen is a practice that a review began.
    retry: Option<Retry>,
}

/// An unfinished game's mode and figures, for a list.
pub(crate) fn describe_paused(game: &PausedGame) -> (String, String) {
    let title = setup_of(game).map_or("Game".to_owned(), |setup| setup.title());
    (title, format!("{}, {}", counted(game.score, "point"), counted(game.pieces, "piece")))
}

fn setup_of(game: &PausedGame) -> Option<PlaySetup> {
    PlaySetup::from_link(&Link::parse(&game.setup).ok()?).ok()
}

fn own_setup(storage: &Storage) -> PlaySetup {
    storage.settings().play.clone().unwrap_or_default()
}

/// Stores one of the visitor's choices, and leaves the others as they are stored.
fn store_choice(storage: &mut Storage, change: impl FnOnce(&mut PlaySetup)) {
    storage.change_settings(|settings| change(settings.play.get_or_insert_default()));
}

fn rules(storage: &Storage) -> Rules {
    Rules { half_turn: storage.settings().controls.half_turn, ..Rules::GUIDELINE }
}

fn new_game(setup: PlaySetup, storage: &Storage) -> PersonsGame {
    let seed = setup.seed.unwrap_or_else(|| storage.fresh_seed());
    let dig = if setup.mode == Mode::Dig { setup.rows } else { 0 };
    let start = Start { aim: setup.mode.aim(), ..Start::new(Rules { dig, ..rules(storage) }, seed, 0) };
    PersonsGame::new(setup, &start)
}

/// What views may see.
impl PlayView {
    pub fn game(&self) -> &PersonsGame {
        &self.game
    }

    /// A retry is the visitor's own doing, whatever link came before it.
    pub fn is_visit(&self) -> bool {
        self.is_visit && self.retry.is_none()
    }

    pub fn retry(&self) -> Option<&Retry> {
        self.retry.as_ref()
    }

    pub fn asked_help(&self) -> Option<Help> {
        self.asked_help
    }

    pub fn link(&self) -> Link {
        self.game.setup().link()
    }

    /// Whether the bare address of the view would show the same. It opens any unfinished game, whatever its setup.
    pub fn is_usual(&self, storage: &Storage) -> bool {
        let usual = PlaySetup::default();
        let link = usual.link().to_string();
        let are_all_games_usual = storage.paused_games().iter().all(|(_, game)| game.setup == link);
        *self.game.setup() == usual && own_setup(storage) == usual && are_all_games_usual
    }

    /// The unfinished games that are not on screen, the latest first.
    pub fn other_games<'a>(&self, storage: &'a Storage) -> Vec<(&'a str, &'a PausedGame)> {
        self.autosave.other_games(storage)
    }
}

impl PlayView {
    /// Opens on the game that was played last, if one is unfinished.
    pub fn new(storage: &mut Storage) -> Self {
        let setup = own_setup(storage);
        let mut view = Self {
            agent: EditableAgent::new(setup.agent.clone()),
            game: new_game(setup, storage),
            autosave: Autosave::default(),
            is_visit: false,
            asked_help: None,
            retry: None,
        };
        view.resume_latest(storage, |_| true);
        view
    }

    pub fn update(&mut self, action: PlayAction, cx: &mut Context<'_>) -> Result<()> {
        let asked_help = self.asked_help.take();
        match action {
            PlayAction::Start if self.game.is_in_progress() => self.game.run(),
            PlayAction::Start | PlayAction::Restart => self.restart(cx.storage),
            PlayAction::NewPractice => self.start_new_game(cx.storage),
            PlayAction::Pause => self.game.pause(),
            PlayAction::GiveUp => self.game.give_up(),
            PlayAction::Resume(name) => {
                self.resume(&name, cx.storage)?;
                // Saving it again makes it the latest game, which is the one that a reload shows.
                self.autosave.mark_as_changed();
            }

            PlayAction::SetMode(mode) => self.change_kind_of_game(|setup| setup.mode = mode, cx.storage),
            PlayAction::SetRows(rows) => self.change_kind_of_game(|setup| setup.rows = rows, cx.storage),
            PlayAction::EditAgent(edit) => self.edit_agent(&edit, cx.storage)?,
            PlayAction::SetPace(pace) => {
                store_choice(cx.storage, |own| own.pace = pace);
                self.game.set_pace(pace);
            }
            PlayAction::SetSeed(text) => {
                let seed = if text.trim().is_empty() { None } else { Some(RoundSetup::read_seed(&text)?) };
                store_choice(cx.storage, |own| own.seed = seed);
                self.game.set_seed(seed);
            }
            PlayAction::Adopt => {
                store_choice(cx.storage, |own| own.clone_from(self.game.setup()));
                self.is_visit = false;
                self.autosave.mark_as_changed();
            }
            PlayAction::GoHome => {
                cx.mark_history();
                self.lay_out(own_setup(cx.storage), cx.storage);
                self.is_visit = false;
            }

            PlayAction::Hint => self.game.ask_for_hint(),
            PlayAction::AskFor(help) if self.game.is_in_progress() && self.game.could_set_best() => {
                self.game.pause();
                self.asked_help = Some(help);
            }
            PlayAction::AskFor(help) => self.give_help(help, cx),
            PlayAction::AcceptHelp => {
                if let Some(help) = asked_help {
                    self.give_help(help, cx);
                }
            }
            PlayAction::DeclineHelp => {}
            PlayAction::TakeBack => self.game.take_back(),

            PlayAction::Undo => self.game.undo(),
            PlayAction::Redo => self.game.redo(),
            PlayAction::SetGravity(gravity) => {
                store_choice(cx.storage, |own| own.gravity = gravity);
                self.game.set_gravity(gravity);
            }
            PlayAction::SetHints(hints) => {
                store_choice(cx.storage, |own| own.hints = hints);
                self.game.set_hints(hints);
            }
            PlayAction::Load(text) => self.load(&text, cx)?,
            PlayAction::BackToReview => {
                if let Some(retry) = &self.retry {
                    cx.hand_over(Handover::BackToReview(retry.review().clone()));
                }
            }

            PlayAction::WatchReplay => {
                if let Some(result) = self.game.result() {
                    let title = self.game.setup().title();
                    cx.hand_over(Handover::Replay { title, played: result.played().clone(), shelf: GameShelf::Played });
                }
            }
            PlayAction::Review => {
                if let Some(result) = self.game.result() {
                    let title = self.game.setup().title();
                    cx.hand_over(Handover::Review { title, played: result.played().clone(), shelf: GameShelf::Played });
                }
            }
        }
        self.save(cx.storage);
        Ok(())
    }

    pub fn open(&mut self, link: &Link, storage: &mut Storage) -> Result<()> {
        let is_bare = link.pairs.is_empty();
        let setup = if is_bare { own_setup(storage) } else { PlaySetup::from_link(link)? };
        if setup == *self.game.setup() || (is_bare && self.game.is_in_progress()) {
            return Ok(());
        }
        self.lay_out(setup.clone(), storage);
        self.resume_latest(storage, |game| setup_of(game).as_ref() == Some(&setup));
        self.is_visit = setup != own_setup(storage);
        Ok(())
    }

    /// Plays on from a position: in person, or by an agent until the person takes over.
    pub fn play_on(&mut self, position: &Position, agent: Option<AgentSpec>, storage: &mut Storage) {
        let is_in_person = agent.is_none();
        let agent = agent.unwrap_or_else(|| self.game.setup().agent.clone());
        let setup = PlaySetup { mode: Mode::Marathon, agent, ..self.game.setup().clone() };
        let start = position.start(rules(storage), storage.fresh_seed(), false);
        self.put_on_screen(PersonsGame::new(setup, &start), storage);
        self.game.mark_as_assisted();
        if !is_in_person {
            self.game.hand_over();
        }
        self.game.run();
        self.save(storage);
    }

    /// Practises on a game as it stood after so many events.
    pub fn practise(&mut self, record: &Record, events: usize, storage: &mut Storage) {
        let record = continuation(record, events, rules(storage), storage.fresh_seed());
        self.put_on_screen(PersonsGame::practising(self.game.setup().clone(), record), storage);
        self.game.run();
        self.save(storage);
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
        let record = Record::new(position.start(rules(cx.storage), cx.storage.fresh_seed(), false));
        self.practise(&record, 0, cx.storage);
        Ok(())
    }

    /// Like [`PlayView::practise`], and has the first move graded.
    pub fn try_again(&mut self, record: &Record, events: usize, original: ReviewedTurn, storage: &mut Storage) {
        self.practise(record, events, storage);
        self.retry = Some(Retry::new(original, self.game.seat().game().clone()));
    }

    /// A practice goes back to its start, and any other game gives way to a new one.
    fn restart(&mut self, storage: &mut Storage) {
        if self.game.is_practice() && self.game.has_started() {
            self.game.start_over();
        } else {
            self.start_new_game(storage);
        }
    }

    fn start_new_game(&mut self, storage: &mut Storage) {
        self.lay_out(self.game.setup().clone(), storage);
        if storage.settings().countdown && !self.game.is_practice() {
            self.game.start_countdown();
        }
        self.game.run();
    }

    /// Makes a choice that the game on screen cannot follow, and so needs a new one.
    fn change_kind_of_game(&mut self, change: impl Fn(&mut PlaySetup), storage: &mut Storage) {
        let mut setup = self.game.setup().clone();
        change(&mut setup);
        if setup != *self.game.setup() {
            store_choice(storage, change);
            self.lay_out(setup, storage);
        }
    }

    /// Shows a new game that waits for its start.
    fn lay_out(&mut self, setup: PlaySetup, storage: &mut Storage) {
        self.put_on_screen(new_game(setup, storage), storage);
    }

    /// The game that was on screen stays in storage, unless no piece has been placed in it.
    fn put_on_screen(&mut self, game: PersonsGame, storage: &mut Storage) {
        if self.game.own_pieces() > 0 {
            self.save(storage);
        } else {
            self.autosave.remove(storage);
        }
        self.agent.set_player(game.setup().agent.clone().into());
        self.game = game;
        self.autosave = Autosave::default();
        self.asked_help = None;
        self.retry = None;
    }

    fn resume(&mut self, name: &str, storage: &mut Storage) -> Result<()> {
        let paused =
            storage.paused_games().get(name).ok_or_else(|| bad_input!("that game has ended in another tab"))?;
        let game = PersonsGame::resume(paused)?;
        let is_visit = paused.is_visit;
        let claim = storage.paused_games().claim(name);
        self.put_on_screen(game, storage);
        self.autosave = Autosave::of_resumed(&self.game, claim);
        self.is_visit = is_visit;
        Ok(())
    }

    /// A game that cannot be read stays in the list, where trying it says why.
    fn resume_latest(&mut self, storage: &mut Storage, is_wanted: impl Fn(&PausedGame) -> bool) {
        let latest = self.other_games(storage).into_iter().find(|(_, game)| is_wanted(game));
        if let Some(name) = latest.map(|(name, _)| name.to_owned()) {
            self.resume(&name, storage).ok();
        }
    }

    fn edit_agent(&mut self, edit: &AgentEdit, storage: &mut Storage) -> Result<()> {
        storage.refresh_settings();
        // An agent that came with a link or a position is not the visitor's, and must not be stored over theirs.
        let is_own = *self.agent.spec() == own_setup(storage).agent;
        self.agent.edit(edit)?;
        let agent = self.agent.spec().clone();
        if is_own {
            store_choice(storage, |own| own.agent = agent.clone());
        } else {
            self.is_visit = true;
        }
        self.game.set_agent(agent);
        Ok(())
    }

    fn give_help(&mut self, help: Help, cx: &mut Context<'_>) {
        if !self.game.is_in_progress() {
            return;
        }
        self.game.mark_as_assisted();
        match help {
            Help::HandOver => {
                self.game.hand_over();
                self.game.run();
            }
            Help::Explain => cx.hand_over(Handover::explain(self.game.seat())),
        }
    }

    fn save(&mut self, storage: &mut Storage) {
        self.autosave.save(&self.game, self.is_visit, storage);
    }

    /// The visitor looks away, so a running game pauses.
    pub fn leave(&mut self, storage: &mut Storage) {
        if !self.game.stage().is_paused() {
            self.game.pause();
            self.save(storage);
        }
    }

    pub fn key(&mut self, control: Control, is_down: bool, storage: &Storage) {
        self.game.key(control, is_down, &storage.settings().controls);
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.game.take_sounds()
    }

    pub fn tick(&mut self, seconds: f64, storage: &Storage) {
        self.game.tick(seconds, &storage.settings().controls);
    }

    /// Saves after every move, and settles a game that has ended.
    pub fn settle(&mut self, storage: &mut Storage) {
        if let Some(retry) = &mut self.retry {
            retry.watch(self.game.seat().record());
        }
        self.game.stop_at_goal();
        if self.game.has_just_ended() {
            self.conclude(storage);
            return;
        }
        self.game.offer_hints();
        if self.autosave.is_behind(&self.game) {
            self.save(storage);
        }
    }

    /// Moves a game that has ended from the unfinished ones to the bests, the history and the recent games.
    fn conclude(&mut self, storage: &mut Storage) {
        // This goes first, to make room in a storage that is nearly full.
        self.autosave.remove(storage);
        let is_new_best = storage.add_bests(self.game.as_bests());
        self.game.conclude(is_new_best);
        if self.game.own_pieces() == 0 {
            return;
        }
        if let Some(past) = self.game.as_past_game(storage.date()) {
            storage.add_to_history(past);
        }
        if let Some(recent) = self.game.as_recent_game(storage.date()) {
            storage.add_recent_game(GameShelf::Played, recent);
        }
    }

    /// An opponent gets its first move ready before the start, so that the game does not begin with a wait.
    pub fn clients(&mut self, scope: Scope) -> Vec<&mut dyn Client> {
        if scope == Scope::Background {
            return Vec::new();
        }
        let mut clients = self.game.clients();
        clients.extend(self.retry.as_mut().map(Retry::client));
        clients
    }
}
