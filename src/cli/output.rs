//! A command's result, in the form that was asked for.

use serde_json::Value;

use super::terminal;
use crate::error::Result;
use crate::formats::sheet::Sheet;
use crate::lab::{Finding, Job, Setup};
use crate::text::grouped;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Text,
    /// It has room for more rows than a terminal, and none for the findings.
    Csv,
    /// It lists every game, where a table needs only their totals.
    Json,
}

#[derive(Default)]
pub(super) struct Output {
    /// Printed before the table.
    pub intro: String,
    pub sheet: Sheet,
    /// Printed after it.
    pub findings: Vec<String>,
    pub json: Value,
}

impl Output {
    pub fn of(job: &dyn Job) -> Self {
        let report = job.report();
        let mut json = job.json();
        json["command"] = job.command().to_string().into();
        let Setup { rules, seed, max_pieces, .. } = job.setup();
        let mut intro = format!("Rules: {rules}. Seed: {seed}.");
        if let Some(measure) = report.measure {
            intro += &format!(" Measure: {measure}.");
        }
        if let Some(cap) = max_pieces {
            intro += &format!(" Cap: {} pieces a game.", grouped(cap as f64, 0));
        }
        let mut findings: Vec<String> = report.findings.iter().map(with_flags).collect();
        findings.extend(report.tuned.map(|tuned| format!("Tuned: {tuned}")));
        Self { intro, sheet: report.sheet, findings, json }
    }

    pub fn print(&self, format: Format) -> Result<()> {
        let text = match format {
            Format::Text => self.to_text(),
            Format::Csv => self.sheet.to_csv(),
            Format::Json => format!("{:#}\n", self.json),
        };
        terminal::print(text.as_bytes())
    }

    fn to_text(&self) -> String {
        let table = if self.sheet.rows.is_empty() { String::new() } else { self.sheet.to_string() };
        let findings = self.findings.join("\n");
        let mut paragraphs = vec![self.intro.as_str(), table.trim_end(), findings.as_str()];
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.join("\n\n") + "\n"
    }
}

/// A finding in words, with the flags that follow its advice.
fn with_flags(finding: &Finding) -> String {
    let flags = match finding {
        Finding::OnlyABound => "--rules research, and --height 10",
        _ if finding.is_capped() => "--measure score --max-pieces 150, --rising on, or --rules research --height 8",
        _ => return finding.to_string(),
    };
    format!("{finding} The flags are {flags}.")
}
