//! Keeps the address bar in step with the session. Browsers allow only about three changes a second, after a first
//! burst, so a drag writes slowly and leaves some of the allowance for its last value.

use wasm_bindgen::JsValue;

use crate::ui::browser;

const BURST: f64 = 30.0;
const RESERVE: f64 = 15.0;
const WRITES_A_SECOND: f64 = 2.0;

pub(super) struct AddressBar {
    /// The address last written or followed.
    shown: String,
    allowance: f64,
    counted_at: f64,
}

impl AddressBar {
    pub fn new(shown: String) -> Self {
        Self { shown, allowance: BURST, counted_at: 0.0 }
    }

    pub fn read() -> String {
        browser::window().location().hash().unwrap_or_default()
    }

    /// Takes note of an address that the browser went to by itself.
    pub fn follow(&mut self, address: &str) {
        address.clone_into(&mut self.shown);
    }

    /// `is_final` says that the visitor has let go, so the reserve may be spent.
    pub fn show(&mut self, address: String, is_final: bool) {
        let now = browser::now();
        self.allowance = (self.allowance + (now - self.counted_at) * WRITES_A_SECOND).min(BURST);
        self.counted_at = now;
        let needed = if is_final { 1.0 } else { RESERVE };
        if address != self.shown && self.allowance >= needed {
            self.replace(address);
        }
    }

    /// Leaves `left` in the history for Back, and shows `address` in a new entry.
    pub fn push(&mut self, left: String, address: String) {
        self.replace(left);
        if let Ok(history) = browser::window().history() {
            history.push_state_with_url(&JsValue::NULL, "", Some(&address)).ok();
        }
        self.shown = address;
        self.allowance -= 1.0;
    }

    fn replace(&mut self, address: String) {
        if let Ok(history) = browser::window().history() {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&address)).ok();
        }
        self.shown = address;
        self.allowance -= 1.0;
    }
}
