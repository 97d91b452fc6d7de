//! A roster: the entrants of a tournament, each with a name and an agent or a link to one. It is a spreadsheet's table,
//! or a list such as this:
//!
//! ```text
//! Ada: heuristic:v=5
//! "Hopper, Grace", https://example.org/#/arena?v=1&seat=linear:preset=dt10
//! ```

mod cells;
mod columns;
mod headings;
mod line;
mod table;

#[cfg(test)]
mod tests;

use std::fmt;

pub use self::columns::{ColumnChoice, Columns, is_address};
pub use self::line::TO_BEAT;
pub use self::table::{MAX_ENTRANTS, Table};

use self::cells::Row;
use self::line::{MAX_NAME_LENGTH, read_agent};
use crate::agents::AgentSpec;
use crate::error::{Error, Result, bad_input, quoted};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub entrants: Vec<Entrant>,
    /// The lines that could not be used. They do not keep the others from playing.
    pub bad_lines: Vec<BadLine>,
    /// A sentence that says which columns were read, unless it is a list.
    pub columns_taken: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    /// As it was written. An entrant with no name has its agent's.
    pub name: String,
    pub agent: AgentSpec,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BadLine {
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

/// Reads a roster whose columns are in no doubt.
#[cfg(test)]
pub fn parse(text: &str) -> Result<Roster> {
    let table = Table::read(text, &[])?;
    Roster::of(&table, &table.columns(ColumnChoice::default())?)
}

impl Roster {
    /// Fails only if there are too many rows.
    pub fn of(table: &Table, columns: &Columns) -> Result<Self> {
        let mut roster = Self { columns_taken: (!table.is_list).then(|| describe(table, columns)), ..Self::default() };
        for row in &table.rows {
            let name = name_in(row, columns);
            match agent_in(table, row, columns).and_then(|agent| roster.admit(&name, agent)) {
                Ok(entrant) => roster.entrants.push(entrant),
                Err(cause) => {
                    let name = name.chars().take(MAX_NAME_LENGTH).collect();
                    roster.bad_lines.push(BadLine { number: row.line, name, cause });
                }
            }
            if roster.entrants.len() > MAX_ENTRANTS {
                return Err(bad_input!("line {}: a roster may have at most {MAX_ENTRANTS} entrants", row.line));
            }
            if roster.bad_lines.len() > MAX_ENTRANTS {
                return Err(bad_input!("over {MAX_ENTRANTS} lines are wrong; the first is {}", roster.bad_lines[0]));
            }
        }
        Ok(roster)
    }

    fn admit(&self, name: &str, agent: AgentSpec) -> Result<Entrant> {
        if name.chars().count() > MAX_NAME_LENGTH {
            return Err(bad_input!("a name may have at most {MAX_NAME_LENGTH} characters"));
        }
        let name = match name {
            "" => agent.name().map_or_else(|| agent.label(), str::to_owned),
            written => written.to_owned(),
        };
        if self.entrants.iter().any(|entrant| entrant.name == name) {
            return Err(bad_input!(
                "an earlier line has the same name, and only that one counts; delete it if this replaces it"
            ));
        }
        Ok(Entrant { name, agent })
    }
}

fn name_in(row: &Row, columns: &Columns) -> String {
    let parts: Vec<&str> =
        columns.name.iter().map(|&column| row.cell(column)).filter(|part| !part.is_empty()).collect();
    parts.join(" ").replace(char::is_control, " ").trim().to_owned()
}

fn agent_in(table: &Table, row: &Row, columns: &Columns) -> Result<AgentSpec> {
    if table.has_decimal_comma(row) {
        return Err(bad_input!(
            "a number follows the agent's last comma; write decimals with a point, or put the agent in double quotes"
        ));
    }
    let written = columns.agent.iter().map(|&column| row.cell(column)).find(|cell| !cell.is_empty());
    read_agent(written.unwrap_or_default().trim_matches('"')).map_err(|error| match row.agent_column() {
        Some(found) if !table.is_list && !columns.agent.contains(&found) && !columns.name.contains(&found) => {
            bad_input!("its agent is in column {}, not in {}", found + 1, table.labels(&columns.agent, "or"))
        }
        _ => error,
    })
}

fn describe(table: &Table, columns: &Columns) -> String {
    let agents = table.labels(&columns.agent, "or");
    if columns.name.is_empty() {
        return format!("Agents are from {agents}, and no column has names.");
    }
    format!("Names are from {}, and agents from {agents}.", table.labels(&columns.name, "and"))
}
