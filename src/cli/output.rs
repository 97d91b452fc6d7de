//! A command's result, in the form that was asked for.

use std::io::{ErrorKind, Write};

use serde_json::Value;

use crate::error::{Error, Result};
use crate::formats::sheet::Sheet;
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
        let (report, mut json) = (job.report(), job.json());
        json["command"] = job.command().into();
        let intro =
            json["rules"].as_str().map_or(String::new(), |rules| format!("Rules: {rules}. Seed: {}.", json["seed"]));
        Self { intro, sheet: report.sheet, findings: report.findings, json }
    }

    pub fn print(&self, json: bool, csv: bool) -> Result<()> {
        let text = if json {
            format!("{:#}\n", self.json)
        } else if csv {
            self.sheet.to_csv()
        } else {
            let table = if self.sheet.rows.is_empty() { String::new() } else { self.sheet.to_string() };
            let parts = [self.intro.as_str(), table.trim_end(), &self.findings.join("\n")].map(str::to_owned);
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
        };
        match std::io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Error::Failed(format!("cannot print the result: {error}")))
            }
            _ => Ok(()),
        }
    }
}
