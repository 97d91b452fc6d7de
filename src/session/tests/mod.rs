//! The whole app without a browser.
