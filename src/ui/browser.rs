//! Small services of the browser: time, files, the clipboard and scrolling.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Date, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Document, File, HtmlAnchorElement, Url, Window};

use crate::error::{Result, bad_input};
use crate::text::Limit;

/// Long enough for any browser to have begun a download.
const DOWNLOAD_MILLISECONDS: u32 = 10_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str, shows_ui: bool, value: &str) -> bool;
}

/// Types into the field in focus, in the one way that the field's own Ctrl+Z can take back.
pub(super) fn type_text(text: &str) {
    exec_command("insertText", false, text);
}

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

pub(super) fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// The whole URL of an address in this app.
pub(super) fn url(address: &str) -> String {
    let whole = window().location().href().unwrap_or_default();
    format!("{}{address}", whole.split('#').next().unwrap_or_default())
}

/// A moment, given in milliseconds since 1970, as the visitor's browser words it.
pub(super) fn date_in_words(milliseconds: u64) -> String {
    let options = Object::new();
    Reflect::set(&options, &"dateStyle".into(), &"medium".into()).ok();
    Reflect::set(&options, &"timeStyle".into(), &"short".into()).ok();
    Date::new(&(milliseconds as f64).into()).to_locale_string("default", &options).into()
}

pub(super) fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls to an element, once the render that is under way has made it.
pub(super) fn reveal(selector: String) {
    let scroll = move || {
        if let Ok(Some(element)) = document().query_selector(&selector) {
            element.scroll_into_view();
        }
    };
    Timeout::new(0, scroll).forget();
}

pub(super) fn download(name: &str, bytes: &[u8]) {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
    if let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        download_url(name, &url);
        Timeout::new(DOWNLOAD_MILLISECONDS, move || drop(Url::revoke_object_url(&url))).forget();
    }
}

pub(super) fn download_url(name: &str, url: &str) {
    let anchor: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    anchor.set_href(url);
    anchor.set_download(name);
    anchor.click();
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
