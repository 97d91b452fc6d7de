//! The browser's small storage, chance and calendar, as the session needs them.

use web_sys::Storage;

use crate::session::storage::Platform;
use crate::ui::browser;

/// Seeds are short enough to read aloud.
const SEEDS: u64 = 1_000_000_000;

pub(super) struct Browser;

fn storage() -> Option<Storage> {
    browser::window().local_storage().ok()?
}

impl Platform for Browser {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) {
        if let Some(storage) = storage() {
            storage.set_item(key, text).ok();
        }
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            storage.remove_item(key).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn fresh_seed(&self) -> u64 {
        getrandom::u64().expect("every browser with WebAssembly has a source of chance") % SEEDS
    }

    fn date(&self) -> u64 {
        js_sys::Date::now() as u64
    }
}

/// Asks the browser not to clear the site's storage by itself, as Safari does after seven idle days.
pub(super) fn ask_for_lasting_storage() {
    let manager = browser::window().navigator().storage();
    if !manager.is_undefined()
        && let Ok(answer) = manager.persist()
    {
        wasm_bindgen_futures::spawn_local(async move { drop(wasm_bindgen_futures::JsFuture::from(answer).await) });
    }
}
