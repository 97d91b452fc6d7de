//! The forms that the visitor has edited, in storage: the latest of each kind.

use super::form::Form;
use super::kind::Kind;
use crate::formats::link::Link;
use crate::session::storage::Storage;

/// The stored form of this kind, or else the usual one.
pub(super) fn own_form(kind: Kind, storage: &Storage) -> Form {
    let stored = storage.form(&kind.to_string()).and_then(|link| Form::from_link(&Link::parse_kept(link).ok()?).ok());
    stored.filter(|form| form.kind() == kind).unwrap_or_else(|| Form::new(kind))
}

/// Stores a form that has just been edited, and had the link `before` until then.
pub(super) fn keep_form(form: &Form, before: &Link, storage: &mut Storage) {
    let name = form.kind().to_string();
    storage.refresh_form(&name);
    // The edit may have begun from someone's link, or another tab may have stored a form since.
    if storage.form(&name).is_some_and(|stored| stored != before.to_string()) {
        for (_, spec) in own_form(form.kind(), storage).agents() {
            if let Some(text) = spec.source() {
                storage.set_aside(text.to_owned());
            }
        }
    }
    storage.keep_form(name, form.link().to_string());
}
