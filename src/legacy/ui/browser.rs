//! Small services of the browser: storage, files, the clipboard and the address bar.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Document, File, HtmlAnchorElement, Storage, Url, Window};

use crate::error::{Result, bad_input};
use crate::formats::text::Limit;
use crate::legacy::session::vault::Platform;

pub(super) fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub(super) fn document() -> Document {
    window().document().unwrap_throw()
}

/// Seconds since the page opened.
pub(super) fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now() / 1e3)
}

pub(super) fn media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub(super) fn width() -> f64 {
    window().inner_width().ok().and_then(|width| width.as_f64()).unwrap_or(1280.0)
}

pub(super) fn address() -> String {
    window().location().hash().unwrap_or_default()
}

pub(super) fn set_address(address: &str, new_entry: bool) {
    let Ok(history) = window().history() else { return };
    let set = if new_entry { web_sys::History::push_state_with_url } else { web_sys::History::replace_state_with_url };
    set(&history, &JsValue::NULL, "", Some(address)).ok();
}

/// The whole URL of an address in this app.
pub(super) fn url(address: &str) -> String {
    format!("{}{address}", window().location().href().unwrap_or_default().split('#').next().unwrap_or_default())
}

/// Scrolls to a seat of the arena, after the render that is under way.
pub(super) fn reveal_seat(index: usize) {
    let reveal = move || {
        let seat = document().query_selector(&format!(".seat:nth-child({})", index + 1));
        seat.ok().flatten().into_iter().for_each(|seat| seat.scroll_into_view());
    };
    gloo_timers::callback::Timeout::new(50, reveal).forget();
}

pub(super) fn show_crash(cause: &str) {
    web_sys::console::error_1(&cause.into());
    if let Some(notice) = document().get_element_by_id("crash") {
        notice.remove_attribute("hidden").ok();
    }
}

pub(super) fn download(name: &str, bytes: &[u8]) -> Option<()> {
    let url = Url::create_object_url_with_blob(
        &Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()?,
    )
    .ok()?;
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    gloo_timers::callback::Timeout::new(10_000, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}

pub(super) async fn read(file: &File, limit: Limit) -> Result<Vec<u8>> {
    limit.check(file.size() as u64)?;
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| bad_input!("the browser could not read it"))?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// Returns whether the text reached the clipboard, which a page served without HTTPS does not have.
pub(super) async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

pub(super) struct Browser;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Platform for Browser {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> std::result::Result<(), String> {
        let storage = storage().ok_or("this browser denies storage to the page")?;
        storage.set_item(key, value).map_err(|_| "the browser's storage is full or denied".to_owned())
    }

    fn remove(&self, key: &str) {
        storage().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    /// Short enough to read aloud.
    fn fresh_seed(&self) -> u64 {
        getrandom::u64().unwrap_or_else(|_| (now() * 1e6) as u64) % 1_000_000_000
    }
}
