//! The lab's forms, each stored as its link under the name of its kind.

use super::documents::KeptForm;
use super::model::Storage;

impl Storage {
    pub fn form(&self, name: &str) -> Option<&str> {
        self.forms.get(name).map(|form| form.link.as_str())
    }

    /// Looks at a stored form now, in case word of another tab's change is still on its way.
    pub fn refresh_form(&mut self, name: &str) {
        self.forms.refresh_item(&mut self.store, name);
    }

    pub fn keep_form(&mut self, name: String, link: String) {
        self.forms.put(&mut self.store, name.clone(), KeptForm { name, link });
    }
}
