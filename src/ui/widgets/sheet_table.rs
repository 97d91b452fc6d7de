//! A table of results.

use yew::prelude::*;

use super::button::{Button, Look};
use crate::formats::sheet::{Entry, Sheet};

/// More rows than this are left to the CSV file, to keep the page quick.
const MAX_ROWS: usize = 100;

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct SheetTableProps {
    pub label: AttrValue,
    pub sheet: Sheet,
    /// With this, the first entry of each row is a button that chooses the row.
    #[prop_or_default]
    pub onchoose: Option<Callback<usize>>,
    #[prop_or_default]
    pub chosen: Option<usize>,
}

#[component]
pub(in crate::ui) fn SheetTable(props: &SheetTableProps) -> Html {
    let sheet = &props.sheet;
    let classes: Vec<_> = (0..sheet.columns.len()).map(|column| sheet.is_text(column).then_some("text-cell")).collect();
    let contents = |row: usize, column: usize, entry: &Entry| match &props.onchoose {
        Some(onchoose) if column == 0 => html! {
            <Button
                label={entry.to_string()}
                help="Choose this row."
                look={Look::Quiet}
                pressed={props.chosen == Some(row)}
                onclick={onchoose.reform(move |()| row)}
            />
        },
        _ => entry.to_string().into(),
    };
    html! {
        <div class="table-scroll" tabindex="0" role="group" aria-label={&props.label}>
            <table>
                if sheet.rows.len() > MAX_ROWS {
                    <caption>{ format!("The first {MAX_ROWS} of {} rows. The CSV file has all.", sheet.rows.len()) }</caption>
                }
                <thead>
                    <tr>
                        for (name, &class) in sheet.columns.iter().zip(&classes) {
                            <th {class}>{ name }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (row, entries) in sheet.rows.iter().take(MAX_ROWS).enumerate() {
                        <tr>
                            for (column, (entry, &class)) in entries.iter().zip(&classes).enumerate() {
                                <td {class}>{ contents(row, column, entry) }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
