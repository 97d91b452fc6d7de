//! A list of `key=value` in which a value may hold commas, as a file's name or a command can.

/// The items that have not been taken yet.
pub(super) struct SettingsList<'a> {
    items: Vec<&'a str>,
    /// A value runs up to the next of these.
    keys: &'a [&'a str],
}

impl<'a> SettingsList<'a> {
    pub fn new(list: &'a str, keys: &'a [&'a str]) -> Self {
        Self { items: list.split(',').collect(), keys }
    }

    pub fn has(&self, key: &str) -> bool {
        self.items.iter().any(|item| has_key(item, key))
    }

    /// Removes a setting, and returns its value.
    pub fn take(&mut self, key: &str) -> Option<String> {
        let first = self.items.iter().position(|item| has_key(item, key))?;
        let starts_setting = |item: &str| self.keys.iter().any(|key| has_key(item, key));
        let more = self.items[first + 1..].iter().take_while(|item| !starts_setting(item)).count();
        let setting = self.items.drain(first..=first + more).collect::<Vec<_>>().join(",");
        let (_, value) = setting.split_once('=')?;
        Some(value.trim().to_owned())
    }

    pub fn rest(&self) -> impl Iterator<Item = &'a str> {
        self.items.iter().copied().filter(|item| !item.trim().is_empty())
    }
}

fn has_key(item: &str, key: &str) -> bool {
    item.split_once('=').is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case(key))
}
