//! The one place where the app deals with storage: it loads, carries out the views' effects, and says what went wrong.

use super::model::App;
use super::navigation::Destination;
use super::page::Page;
use crate::error::Result;
use crate::session::arena::ArenaView;
use crate::session::context::{Context, Effects};
use crate::session::notices::NoticeKind;
use crate::session::storage::{Item, Kind, Loaded, Receipt};
use crate::session::transfer::Migration;
use crate::session::wording::counted;

/// The front page has this long to itself before the other items are loaded.
const HEAD_START_SECONDS: f64 = 1.0;
/// If the database stays silent for this long, the page opens without it.
const MAX_WAIT_SECONDS: f64 = 5.0;

impl App {
    /// Until then there is nothing to show.
    pub fn has_opened(&self) -> bool {
        self.startup.has_opened
    }

    pub fn is_waiting_for_storage(&self) -> bool {
        self.startup.awaited_address.is_some()
    }

    pub(super) fn commit(&mut self, effects: Effects) {
        self.storage.commit(effects.items, effects.settings);
        for (kind, text) in effects.notices {
            self.notices.add(kind, text);
        }
    }

    pub(super) fn open_once_loaded(&mut self, address: String) -> Result<()> {
        if !self.is_loaded_for(&address) {
            self.startup.awaited_address = Some(address);
            return Ok(());
        }
        self.startup.awaited_address = None;
        if !std::mem::replace(&mut self.startup.has_opened, true) && self.storage.loaded() < Loaded::Everything {
            self.arena = ArenaView::new(&self.storage);
        }
        self.open(&address)
    }

    fn is_loaded_for(&self, address: &str) -> bool {
        let leads_to_front =
            |to: Destination| to.page == Page::Arena && ArenaView::leads_to_front(&to.link, &self.storage);
        match self.storage.loaded() {
            _ if self.startup.seconds > MAX_WAIT_SECONDS => true,
            // An item that was deleted before its migration is marked as done would come back at the next start.
            Loaded::Everything => self.startup.migration.is_none() || self.storage.refused().is_some(),
            Loaded::FrontPage => {
                Destination::read(address).is_ok_and(leads_to_front) && Migration::find(&self.storage).is_none()
            }
            Loaded::Nothing | Loaded::Settings => false,
        }
    }

    pub(super) fn go_on_loading(&mut self) {
        if let Some(address) = self.startup.awaited_address.take()
            && let Err(error) = self.open_once_loaded(address)
        {
            self.notices.add(NoticeKind::Refusal, format!("This link cannot be opened: {error}"));
        }
        let is_awaited = self.startup.awaited_address.is_some() && self.storage.loaded() == Loaded::FrontPage;
        if is_awaited || self.page != Page::Arena || self.startup.seconds > HEAD_START_SECONDS {
            self.storage.load_everything();
        }
    }

    pub(super) fn receive(&mut self, receipt: Receipt) {
        let was_loaded = self.storage.loaded() == Loaded::Everything;
        self.storage.receive(receipt);
        if !was_loaded && self.storage.loaded() == Loaded::Everything {
            self.migrate();
            self.follow_storage();
        }
        if let Some(migration) = self.startup.migration.take_if(|_| self.storage.is_all_stored()) {
            let mut cx = Context::new(&self.storage);
            migration.mark_as_done(cx.settings_mut());
            self.commit(cx.effects);
        }
        self.tell_of_refusals();
    }

    fn migrate(&mut self) {
        let mut cx = Context::new(&self.storage);
        let unreadable = self.storage.unreadable().len() as u64;
        if unreadable > 0 {
            let items = counted(unreadable, "stored item");
            cx.warn(format!(
                "{items} could not be read, being damaged or from a newer version, and will be left alone."
            ));
        }
        if let Some(cause) = self.storage.read_error() {
            // What has been migrated before is not known either.
            cx.warn(format!("Anything that you kept in this browser is out of reach: {cause}."));
        } else {
            self.startup.migration = Migration::find(&self.storage).filter(|migration| migration.run(&mut cx).is_ok());
        }
        self.commit(cx.effects);
    }

    /// Lets the views take in what has been loaded or imported, unless that would change the one in use.
    pub(super) fn follow_storage(&mut self) {
        let mut cx = Context::new(&self.storage);
        self.authoring.follow_storage(cx.storage);
        self.arena.follow_storage(&mut cx);
        if self.page != Page::Play {
            self.play.follow_storage(&mut cx);
        }
        self.lab.follow_storage(cx.storage);
        self.commit(cx.effects);
    }

    /// Each item is told of once, or a full storage would complain at every move.
    fn tell_of_refusals(&mut self) {
        let Some((mut items, cause)) = self.storage.refused() else {
            if self.storage.is_all_stored() {
                self.startup.told.clear();
                self.notices.clear(NoticeKind::Unsaved);
            }
            return;
        };
        let told_before = self.startup.told.len();
        self.startup.told.extend(items.iter().map(|item| item.id.clone()));
        if self.startup.told.len() > told_before {
            items.retain(|item| item.kind != Kind::Setting);
            let text = format!("{} cannot be stored, and may be gone when you leave: {cause}.", describe(&items));
            self.notices.add(NoticeKind::Unsaved, text);
        }
    }
}

fn describe(refused: &[&Item]) -> String {
    match (refused.iter().max_by_key(|item| item.date), refused.len() as u64) {
        (None, _) => "Your settings".to_owned(),
        (Some(only), 1) => format!("“{}”", only.title),
        (Some(latest), count) => format!("“{}” and {}", latest.title, counted(count - 1, "more item")),
    }
}
