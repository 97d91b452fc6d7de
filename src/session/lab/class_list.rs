//! A class's roster as it was pasted, with what has been made of it.

use crate::error::Result;
use crate::formats::roster::{ColumnChoice, Columns, Entrant, Roster, Table, is_address};

#[derive(Clone, PartialEq)]
pub struct ClassList {
    pub table: Table,
    /// Those that were chosen or are evident. Either list is empty while it is in doubt.
    pub columns: Columns,
    pub roster: Result<Roster>,
}

impl ClassList {
    pub(super) fn read(text: &str, choice: ColumnChoice<'_>) -> Self {
        let table = match Table::read(text, &choice.headings()) {
            Ok(table) => table,
            Err(error) => return Self { table: Table::default(), columns: Columns::default(), roster: Err(error) },
        };
        let roster = table.columns(choice).and_then(|columns| Roster::of(&table, &columns));
        let agent = table.agent_columns(choice.agent).unwrap_or_default();
        let name = table.name_columns(choice.name, &agent).unwrap_or_default();
        Self { table, columns: Columns { name, agent }, roster }
    }

    /// A cell as the class may see it, on the teacher's screen.
    pub fn shown<'a>(&self, column: usize, cell: &'a str) -> &'a str {
        let is_taken = self.columns.name.contains(&column) || self.columns.agent.contains(&column);
        if is_address(cell) && !is_taken { "(address)" } else { cell }
    }

    /// Whether the columns of another mean the same, so that a choice among them still holds.
    pub(super) fn has_columns_of(&self, other: &Self) -> bool {
        self.table.headings == other.table.headings && self.table.width() == other.table.width()
    }

    /// The entrants alone, as a list. The table's other columns may hold addresses or marks.
    pub(super) fn entrants_only(&self) -> String {
        let line = |entrant: &Entrant| format!("\"{}\": {}\n", entrant.name.replace('"', "\"\""), entrant.agent);
        self.roster.iter().flat_map(|roster| &roster.entrants).map(line).collect()
    }
}
