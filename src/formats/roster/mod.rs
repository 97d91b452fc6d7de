//! A roster: the entrants of a tournament, one a line, each a name and then an agent or a link to one.
//!
//! ```text
//! Ada: heuristic:v=5
//! "Hopper, Grace", https://example.org/#/arena?v=1&seat=linear:preset=dt10
//! ```

mod line;
mod table;

#[cfg(test)]
mod tests;

use std::fmt;

use self::line::{LONGEST_NAME, is_separator, read_agent};
use self::table::Columns;
use super::text::{self, Limit};
use crate::agents::AgentSpec;
use crate::error::{Error, Result, bad_input, quoted};

pub(crate) const MOST_ENTRANTS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Roster {
    pub entrants: Vec<Entrant>,
    /// The lines that could not be used. They do not keep the others from playing.
    pub bad_lines: Vec<BadLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entrant {
    /// As it was written. An entrant with no name has its agent's.
    pub name: String,
    pub agent: AgentSpec,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BadLine {
    /// From 1.
    pub number: usize,
    /// Whose line it seems to be. It may be empty.
    pub name: String,
    pub cause: Error,
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.number)?;
        if !self.name.is_empty() {
            write!(f, " ({})", quoted(&self.name))?;
        }
        write!(f, ": {}", self.cause)
    }
}

/// Fails only if the roster as a whole is too long.
pub(crate) fn parse(text: &str) -> Result<Roster> {
    Limit::FILE.check(text.len() as u64)?;
    let text = text::tidy(text);
    let mut roster = Roster::default();
    let mut bytes_read = 0;
    for (number, whole_line) in (1..).zip(text.split_inclusive('\n')) {
        bytes_read += whole_line.len();
        let line = whole_line.trim();
        // A link and a name such as `#1` start with the same sign as a comment.
        let is_comment = line.starts_with('#') && !line[1..].starts_with(|c: char| c == '/' || c.is_ascii_digit());
        if is_comment || line.starts_with("```") || line.chars().all(is_separator) {
            continue;
        }
        if roster.entrants.is_empty()
            && let Some(columns) = Columns::from_headings(whole_line.trim_end_matches('\n'))
        {
            // What stands above the headings is a title.
            roster.bad_lines.clear();
            for row in columns.rows(&text[bytes_read..]) {
                roster.add(number + row.line, &row.name, row.agent)?;
            }
            break;
        }
        let (name, agent) = line::split(line);
        if line::is_name_alone(line, &agent) {
            roster.add(number, "", Err(bad_input!("{} has no agent", quoted(line))))?;
        } else {
            roster.add(number, &name, Ok(agent))?;
        }
    }
    Ok(roster)
}

impl Roster {
    /// Adds an entrant or a bad line.
    fn add(&mut self, number: usize, name: &str, agent: Result<String>) -> Result<()> {
        let name = name.replace(char::is_control, " ");
        let name = name.trim();
        match agent.and_then(|agent| self.read_entrant(name, &agent)) {
            Ok(entrant) => self.entrants.push(entrant),
            Err(cause) => {
                self.bad_lines.push(BadLine { number, name: name.chars().take(LONGEST_NAME).collect(), cause });
            }
        }
        if self.entrants.len() > MOST_ENTRANTS {
            return Err(bad_input!("line {number}: a roster may have at most {MOST_ENTRANTS} entrants"));
        }
        if self.bad_lines.len() > MOST_ENTRANTS {
            return Err(bad_input!("over {MOST_ENTRANTS} lines are wrong; the first is {}", self.bad_lines[0]));
        }
        Ok(())
    }

    fn read_entrant(&self, name: &str, written: &str) -> Result<Entrant> {
        let agent = read_agent(written)?;
        if name.chars().count() > LONGEST_NAME {
            return Err(bad_input!("a name may have at most {LONGEST_NAME} characters"));
        }
        let name = match name {
            "" => agent.name().map_or_else(|| agent.label(), str::to_owned),
            written => written.to_owned(),
        };
        if self.entrants.iter().any(|entrant| entrant.name == name) {
            return Err(bad_input!("an earlier line has the same name"));
        }
        Ok(Entrant { name, agent })
    }
}
