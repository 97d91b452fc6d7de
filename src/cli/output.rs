//! A command's result, in the form that was asked for.

use serde_json::Value;

use super::terminal;
use crate::error::Result;
use crate::formats::sheet::Sheet;
use crate::formats::text::grouped;
use crate::lab::Job;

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
        json["command"] = job.command().into();
        let mut intro = match json["rules"].as_str() {
            Some(rules) => format!("Rules: {rules}. Seed: {}.", json["seed"]),
            None => String::new(),
        };
        if let Some(measure) = report.measure {
            intro += &format!(" Measure: {measure}.");
        }
        if let Some(cap) = json["max_pieces"].as_u64() {
            intro += &format!(" Cap: {} pieces a game.", grouped(cap as f64, 0));
        }
        let mut findings = report.findings;
        findings.extend(report.tuned.map(|tuned| format!("Tuned: {tuned}")));
        Self { intro, sheet: report.sheet, findings, json }
    }

    pub fn print(&self, json: bool, csv: bool) -> Result<()> {
        let text = if json {
            format!("{:#}\n", self.json)
        } else if csv {
            self.sheet.to_csv()
        } else {
            self.to_text()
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
