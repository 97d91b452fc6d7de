//! What a column's heading says that it holds. Headings only break ties: the cells themselves say more.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Agent,
    Name,
    FirstName,
    LastName,
    /// It names the entrants only where no column names people.
    Team,
    Other,
}

impl Heading {
    pub fn of(text: &str) -> Self {
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).collect();
        let has = |known: &[&str]| words.iter().any(|word| known.contains(word));
        let has_name = has(&["name", "names"]);
        if text.contains('=') {
            Self::Other
        } else if has(&["link", "url", "spec"]) || has(&["agent", "bot"]) && !has_name {
            Self::Agent
        } else if has(&["agent", "bot", "class", "email", "mail", "file", "id", "number", "school", "teacher", "user"])
        {
            Self::Other
        } else if has(&["team", "group"]) {
            Self::Team
        } else if has(&["surname", "lastname"]) || has_name && has(&["last", "family"]) {
            Self::LastName
        } else if has(&["forename", "firstname"]) || has_name && has(&["first", "given"]) {
            Self::FirstName
        } else if has_name || has(&["student", "pupil", "entrant", "player"]) {
            Self::Name
        } else {
            Self::Other
        }
    }

    pub fn is_a_persons(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::LastName)
    }
}
