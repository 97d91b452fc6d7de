//! A table of results, for the terminal, the page and CSV.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::{brief, grouped};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    Text(String),
    Count(u64),
    /// A measured number, shown to a few digits.
    Number(f64),
    /// A number that is shown with so many decimals.
    Fixed {
        value: f64,
        decimals: u8,
    },
    /// A fraction, shown as a percentage.
    Share(f64),
    Blank,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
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

    /// A number in full, or text that a spreadsheet will not run as a formula.
    fn csv_field(&self) -> String {
        match self {
            Self::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{text}"),
            Self::Text(text) => text.clone(),
            Self::Count(count) => count.to_string(),
            Self::Number(value) | Self::Share(value) | Self::Fixed { value, .. } => value.to_string(),
            Self::Blank => String::new(),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            // A user's text must not break the line, or send codes to a terminal.
            Self::Text(text) => text.replace(char::is_control, " "),
            Self::Count(count) => grouped(*count as f64, 0),
            Self::Number(value) if value.abs() < 10.0 => grouped(*value, 2),
            Self::Number(value) => brief(*value),
            Self::Fixed { value, decimals } => grouped(*value, usize::from(*decimals)),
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
        self.rows.iter().any(|row| row.get(column).is_some_and(Entry::is_text))
    }

    /// The headings, then the rows.
    fn lines(&self) -> impl Iterator<Item = Vec<Entry>> {
        std::iter::once(self.columns.iter().map(Entry::text).collect()).chain(self.rows.iter().cloned())
    }

    pub fn to_csv(&self) -> String {
        let mut writer =
            csv::WriterBuilder::new().flexible(true).quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
        for line in self.lines() {
            writer.write_record(line.iter().map(Entry::csv_field)).expect("memory can be written to");
        }
        let bytes = writer.into_inner().expect("memory can be written to");
        let csv = String::from_utf8(bytes).expect("every field is text");
        // Without a byte-order mark, Excel would garble a name such as Zoë.
        let needs_mark = self.rows.iter().flatten().any(|entry| matches!(entry, Entry::Text(text) if !text.is_ascii()));
        if needs_mark { format!("\u{feff}{csv}") } else { csv }
    }
}

/// Writes aligned columns.
impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut widths = vec![0; self.columns.len()];
        for line in self.lines() {
            for (width, entry) in widths.iter_mut().zip(&line) {
                *width = entry.to_string().chars().count().max(*width);
            }
        }
        let aligns_left: Vec<bool> = (0..widths.len()).map(|column| self.is_text(column)).collect();
        for line in self.lines() {
            let mut text = String::new();
            for (column, (entry, &width)) in line.iter().zip(&widths).enumerate() {
                text += &if aligns_left[column] { format!("{entry:<width$}  ") } else { format!("{entry:>width$}  ") };
            }
            writeln!(f, "{}", text.trim_end())?;
        }
        Ok(())
    }
}
