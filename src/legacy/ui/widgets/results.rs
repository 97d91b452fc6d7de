//! Tables of results.

use yew::prelude::*;

use super::chart::Picking;
use super::controls::button;
use super::{el, element, txt};
use crate::formats::sheet::Sheet;

/// More rows than this are left to the CSV file, to keep the page quick.
const MOST_ROWS: usize = 100;

/// A sheet. With `picking`, the first entry of each row is a button that chooses the row.
pub(crate) fn table(label: &str, sheet: &Sheet, picking: Picking) -> Html {
    let classes: Vec<&str> =
        (0..sheet.columns.len()).map(|column| if sheet.is_text(column) { "text" } else { "" }).collect();
    let head = sheet.columns.iter().zip(&classes).map(|(name, class)| txt("th", class, name));
    let line = |row: usize| {
        let cells = sheet.rows[row].iter().zip(&classes).enumerate().map(|(column, (entry, class))| match picking {
            Some((pick, chosen)) if column == 0 => el(
                "td",
                class,
                [button(&entry.to_string(), "Choose this row.")
                    .class("link")
                    .pressed(chosen == Some(row))
                    .does(move |app| pick(app, row))],
            ),
            _ => txt("td", class, entry.to_string()),
        });
        el("tr", "", cells)
    };
    let rest = (sheet.rows.len() > MOST_ROWS).then(|| {
        txt("caption", "", format!("The first {MOST_ROWS} of {} rows. The CSV file has all.", sheet.rows.len()))
    });
    let parts = [
        rest.unwrap_or_default(),
        el("thead", "", [el("tr", "", head)]),
        el("tbody", "", (0..sheet.rows.len().min(MOST_ROWS)).map(line)),
    ];
    element(
        "div",
        "scroll",
        &[("tabindex", "0"), ("role", "group"), ("aria-label", label)],
        vec![el("table", "", parts)],
    )
}
