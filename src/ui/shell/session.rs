//! The handle by which components read the session and send it actions. Every change goes through here, so that
//! workers, sound, the address and the screen all follow it.

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use yew::prelude::*;

use super::address_bar::AddressBar;
use super::audio::Audio;
use super::database::Database;
use super::platform::{self, Browser};
use super::workers::Workers;
use crate::error::{Error, Result};
use crate::protocol::{Outcome, Reply};
use crate::session::app::{Action, App, Button, Event};
use crate::session::notices::NoticeKind;
use crate::session::stage::Touch;
use crate::session::storage::{Bests, Item, Kind};
use crate::ui::browser;
use crate::ui::frames::{self, Phase, use_frames};

/// Canvases follow every frame. Text that has changed follows this often, and at once after an action.
const SECONDS_BETWEEN_RENDERS: f64 = 0.125;

struct Shell {
    app: RefCell<App>,
    workers: Workers,
    database: Rc<Database>,
    audio: Audio,
    address_bar: RefCell<AddressBar>,
    /// Counts the changes that may show.
    revision: Cell<u64>,
    /// Counts those that came from the visitor or from storage.
    edits: Cell<u64>,
    rendered_at: Cell<f64>,
    has_asked_for_lasting_storage: Cell<bool>,
}

#[derive(Clone)]
pub(in crate::ui) struct Session {
    shell: Rc<Shell>,
}

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.shell, &other.shell)
    }
}

/// The session, for a component that shows only its props. No change to the session renders it.
#[hook]
pub(in crate::ui) fn use_actions() -> Session {
    use_context().expect("the root of the page provides the session")
}

/// A part of the session. The component renders again when that part changes.
#[hook]
pub(in crate::ui) fn use_selector<T, F>(select: F) -> Rc<T>
where
    T: PartialEq + 'static,
    F: Fn(&App) -> T + 'static,
{
    let session = use_actions();
    let rerender = use_force_update();
    let selected = Rc::new(select(&session.app()));
    let shown = selected.clone();
    let refresh = move |()| {
        if select(&session.app()) != *shown {
            rerender.force_update();
        }
    };
    use_frames(Phase::Refresh, refresh.into());
    selected
}

/// The whole session, for a view. It renders again after any change.
#[hook]
pub(in crate::ui) fn use_session() -> Session {
    let session = use_actions();
    let shell = session.shell.clone();
    use_selector(move |_| shell.revision.get());
    session
}

/// What components use.
impl Session {
    pub fn app(&self) -> Ref<'_, App> {
        self.shell.app.borrow()
    }

    /// It changes when a view that is out of sight may have.
    pub fn edits(&self) -> u64 {
        self.shell.edits.get()
    }

    /// A refusal becomes a notice.
    pub fn send(&self, action: impl Into<Action>) {
        self.change(|app| app.update(action.into()));
        self.after_action();
    }

    /// A callback that always sends the same action.
    pub fn sender(&self, action: impl Into<Action>) -> Callback<()> {
        let action = action.into();
        self.callback(move |()| action.clone())
    }

    /// A callback that makes an action of its argument and sends it.
    pub fn callback<T: 'static, A: Into<Action>>(&self, make: impl Fn(T) -> A + 'static) -> Callback<T> {
        let session = self.clone();
        Callback::from(move |value| session.send(make(value)))
    }

    /// Like [`Session::send`], for a control that shows a refusal itself.
    pub fn try_send(&self, action: impl Into<Action>) -> Result<()> {
        let outcome = self.change(|app| app.try_update(action.into()));
        self.after_action();
        outcome
    }

    /// Like [`Session::callback`], for such a control.
    pub fn attempt<T: 'static, A: Into<Action>>(&self, make: impl Fn(T) -> A + 'static) -> Callback<T, Result<()>> {
        let session = self.clone();
        Callback::from(move |value| session.try_send(make(value)))
    }

    /// A callback that reads the session when it is called, as a canvas does on every frame.
    pub fn reader<T: 'static>(&self, read: impl Fn(&App) -> T + 'static) -> Callback<(), T> {
        let session = self.clone();
        Callback::from(move |()| read(&session.app()))
    }

    pub fn press(&self, button: Button, is_down: bool) {
        self.steer(Event::Pressed(button, is_down));
    }

    pub fn touch(&self, touch: Touch) {
        self.steer(Event::Touched(touch));
    }

    /// Brings the clock up to this moment first, so that a press counts when it happened and not at the next frame.
    fn steer(&self, event: Event) {
        let was_playing = self.app().is_playing();
        self.handle(Event::Tick(browser::now()));
        self.handle(event);
        frames::run(Phase::Describe);
        if was_playing != self.app().is_playing() {
            self.render();
        }
    }

    /// Pauses a person's game, because its keys or its pad have been taken away.
    pub fn pause_game(&self) {
        self.handle(Event::Blurred);
        self.render();
    }

    pub fn notify(&self, kind: NoticeKind, text: String) {
        self.handle(Event::Notice(kind, text));
        self.render();
    }

    /// A callback for what the browser refuses before the session sees it, such as a file that is too large.
    pub fn refusal(&self) -> Callback<Error> {
        let session = self.clone();
        Callback::from(move |error| session.notify(NoticeKind::Refusal, format!("Nothing was changed: {error}")))
    }

    /// A callback that copies text, and says so. `what` names it at the start of a sentence.
    pub fn copier(&self, what: &'static str, text: Callback<(), String>) -> Callback<()> {
        let session = self.clone();
        Callback::from(move |()| {
            let (session, text) = (session.clone(), text.emit(()));
            wasm_bindgen_futures::spawn_local(async move {
                if browser::copy(&text).await {
                    session.notify(NoticeKind::News, format!("{what} is on the clipboard."));
                } else {
                    session.notify(NoticeKind::Problem, format!("{what} could not be copied. Here it is: {text}"));
                }
            });
        })
    }
}

/// What the browser's events use.
impl Session {
    pub(super) fn new() -> Self {
        let cores = browser::window().navigator().hardware_concurrency() as usize;
        let app = App::new(Box::new(Browser), cores, &AddressBar::read());
        let shell = Rc::new_cyclic(|shell: &Weak<Shell>| {
            let for_database = shell.clone();
            let report = Callback::from(move |event| {
                if let Some(shell) = for_database.upgrade() {
                    Self { shell }.hear_database(event);
                }
            });
            let shell = shell.clone();
            let deliver = Callback::from(move |(index, reply)| {
                if let Some(shell) = shell.upgrade() {
                    Self { shell }.receive(index, reply);
                }
            });
            Shell {
                address_bar: RefCell::new(AddressBar::new(app.address())),
                app: RefCell::new(app),
                workers: Workers::new(deliver),
                database: Database::new(report),
                audio: Audio::default(),
                revision: Cell::new(0),
                edits: Cell::new(0),
                rendered_at: Cell::new(0.0),
                has_asked_for_lasting_storage: Cell::new(false),
            }
        });
        let session = Self { shell };
        // An embedded view stores nothing.
        if !session.app().is_embedded() {
            session.shell.workers.start_service_worker();
        }
        session.carry_out_effects();
        session
    }

    pub(super) fn handle(&self, event: Event) {
        if matches!(event, Event::Tick(_)) && self.app().is_still() {
            self.shell.app.borrow_mut().handle(event);
            self.carry_out_effects();
        } else {
            self.change(|app| app.handle(event));
        }
    }

    /// Follows the address bar after a link, Back or Forward.
    pub(super) fn follow_address(&self) {
        let address = AddressBar::read();
        if App::is_embedding(&address) != self.app().is_embedded() {
            browser::window().location().reload().ok();
            return;
        }
        self.shell.address_bar.borrow_mut().follow(&address);
        self.send(Action::Open(address));
    }

    /// The visitor has let go of a key or a pointer.
    pub(super) fn end_gesture(&self) {
        self.shell.audio.wake();
        self.shell.address_bar.borrow_mut().show(self.app().address(), true);
    }

    pub(super) fn frame(&self) {
        let now = browser::now();
        self.handle(Event::Tick(now));
        if self.app().is_hidden() {
            return;
        }
        frames::run(Phase::Paint);
        frames::run(Phase::Describe);
        if now - self.shell.rendered_at.get() >= SECONDS_BETWEEN_RENDERS {
            self.render();
        }
    }

    pub(super) fn render(&self) {
        self.shell.address_bar.borrow_mut().show(self.app().address(), false);
        self.shell.rendered_at.set(browser::now());
        frames::run(Phase::Refresh);
    }

    fn receive(&self, index: usize, reply: Reply) {
        if matches!(reply, Reply::Crashed(_)) {
            self.shell.workers.end(index);
        }
        let is_awaited_on_screen = matches!(reply, Reply::Done { outcome: Ok(Outcome::Explained(_)), .. });
        self.handle(Event::Replied(index, reply));
        if is_awaited_on_screen {
            self.render();
        }
    }

    fn hear_database(&self, event: Event) {
        self.shell.edits.update(|edits| edits + 1);
        let was_waiting = self.app().is_waiting_for_storage();
        self.handle(event);
        if was_waiting {
            self.render();
        }
    }

    /// Changes the session, and carries out what follows.
    fn change<T>(&self, change: impl FnOnce(&mut App) -> T) -> T {
        let outcome = change(&mut self.shell.app.borrow_mut());
        self.shell.revision.set(self.shell.revision.get() + 1);
        self.carry_out_effects();
        outcome
    }

    fn carry_out_effects(&self) {
        let effects = self.shell.app.borrow_mut().take_effects();
        if let Some(exchange) = effects.exchange {
            self.shell.database.clone().carry_out(exchange);
        }
        for order in effects.orders {
            self.shell.workers.carry_out(order);
        }
        for sound in effects.sounds {
            self.shell.audio.play(sound);
        }
        if let Some(left) = effects.left_address {
            self.shell.address_bar.borrow_mut().push(left, self.app().address());
        }
    }

    fn after_action(&self) {
        self.shell.edits.update(|edits| edits + 1);
        frames::run(Phase::Describe);
        self.render();
        // Some browsers ask the visitor, so this waits until there is something to lose.
        if self.shell.has_asked_for_lasting_storage.get() || self.app().is_embedded() {
            return;
        }
        let is_work = |item: &Item| !matches!(item.kind, Kind::Arena | Kind::Experiment | Kind::Position | Kind::Game);
        let has_work =
            self.app().settings().bests != Bests::default() || !self.app().storage().list(is_work).is_empty();
        if has_work {
            self.shell.has_asked_for_lasting_storage.set(true);
            platform::ask_for_lasting_storage();
        }
    }
}
