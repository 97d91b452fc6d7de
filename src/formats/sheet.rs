//! A table of results, for the terminal, the page and CSV.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::text::{brief, grouped};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Entry {
    Text(String),
    Count(u64),
    Number(f64),
    /// A fraction, shown as a percentage.
    Share(f64),
    Blank,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Entry>>,
}

impl Entry {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Self::Text(_))
    }

    fn to_csv(&self) -> String {
        match self {
            Self::Text(text) => {
                // A spreadsheet would run text that starts like a formula.
                let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
                format!("\"{guard}{}\"", text.replace('"', "\"\""))
            }
            Self::Count(count) => count.to_string(),
            Self::Number(value) | Self::Share(value) => value.to_string(),
            Self::Blank => String::new(),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Text(text) => text.clone(),
            Self::Count(count) => grouped(*count as f64, 0),
            Self::Number(value) if value.abs() < 10.0 => grouped(*value, 2),
            Self::Number(value) => brief(*value),
            Self::Share(share) => format!("{:.1}%", 100.0 * share),
            Self::Blank => "-".to_owned(),
        })
    }
}

impl Sheet {
    pub fn new<'a>(columns: impl IntoIterator<Item = &'a str>) -> Self {
        Self { columns: columns.into_iter().map(str::to_owned).collect(), rows: Vec::new() }
    }

    /// Whether a column holds text, and so aligns to the left.
    pub fn is_text(&self, column: usize) -> bool {
        self.rows.iter().any(|row| row[column].is_text())
    }

    fn lines(&self) -> impl Iterator<Item = Vec<Entry>> {
        std::iter::once(self.columns.iter().map(Entry::text).collect()).chain(self.rows.iter().cloned())
    }

    pub fn to_csv(&self) -> String {
        self.lines().map(|line| line.iter().map(Entry::to_csv).collect::<Vec<_>>().join(",") + "\n").collect()
    }
}

/// Writes aligned columns.
impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width =
            |column: usize| self.lines().map(|line| line[column].to_string().chars().count()).max().unwrap_or(0);
        let layout: Vec<(usize, bool)> =
            (0..self.columns.len()).map(|column| (width(column), self.is_text(column))).collect();
        self.lines().try_for_each(|line| {
            let pad = |(entry, &(width, left)): (&Entry, &(usize, bool))| {
                if left { format!("{entry:<width$}") } else { format!("{entry:>width$}") }
            };
            writeln!(f, "{}", line.iter().zip(&layout).map(pad).collect::<Vec<_>>().join("  ").trim_end())
        })
    }
}
