//! The field in which a class's entrants are pasted.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::session::lab::{ClassList, FormField};
use crate::session::wording::{counted, shortened, with_quotes};
use crate::ui::widgets::{Choice, MenuOption};

const EXAMPLE: &str = "Ada: heuristic:v=5\nGrace: her link from Share";

pub(super) fn roster_field(
    label: &'static str,
    help: &str,
    text: &str,
    class: &ClassList,
    onset: &Callback<(FormField, String)>,
) -> Html {
    let oninput = onset
        .reform(|event: InputEvent| (FormField::Roster, event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    // A pasted link leaves the field scrolled far from the names.
    let onblur = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().set_scroll_left(0);
    let summary = match &class.roster {
        Err(error) => html! { <p class="refusal">{ with_quotes(&error.to_string()) }</p> },
        Ok(roster) => html! {
            <>
                <b>
                    { counted(roster.entrants.len() as u64, "entrant") }
                    if !roster.bad_lines.is_empty() {
                        { format!(", and {} left out:", counted(roster.bad_lines.len() as u64, "line")) }
                    }
                </b>
                <ul>
                    for line in &roster.bad_lines {
                        <li>{ with_quotes(&line.to_string()) }</li>
                    }
                </ul>
            </>
        },
    };
    html! {
        <div class="roster">
            <textarea aria-label={label} rows="8" placeholder={EXAMPLE} spellcheck="false" value={text.to_owned()} {oninput} {onblur} />
            <small>{ help }</small>
            if !class.table.rows.is_empty() {
                { table(class) }
            }
            if !class.table.rows.is_empty() && !class.table.is_list {
                { column_menus(class, onset) }
            }
            <div role="status" data-testid="roster">{ summary }</div>
        </div>
    }
}

/// The roster as it was read, with a mark on the columns that were taken.
fn table(class: &ClassList) -> Html {
    let columns = 0..class.table.width();
    let role = |column: usize| {
        let as_name = class.columns.name.contains(&column).then_some("name");
        as_name.or(class.columns.agent.contains(&column).then_some("agent"))
    };
    html! {
        <div class="table-scroll roster-table" tabindex="0" role="group" aria-label="The table as it was read">
            <table>
                <thead>
                    <tr>
                        for column in columns.clone() {
                            <th data-role={role(column)}>
                                <span class="roster-role">{ role(column).unwrap_or("not used") }</span>
                                { column_title(class, column) }
                            </th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for row in &class.table.rows {
                        <tr>
                            for column in columns.clone() {
                                <td data-role={role(column)}>{ shortened(class.shown(column, row.cell(column))) }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

fn column_title(class: &ClassList, column: usize) -> String {
    match class.table.headings.get(column).filter(|heading| !heading.is_empty()) {
        Some(heading) => shortened(heading),
        None => format!("Column {}", column + 1),
    }
}

fn column_menus(class: &ClassList, onset: &Callback<(FormField, String)>) -> Html {
    let name = class.columns.name.first().copied();
    let surname = class.columns.name.get(1).copied();
    let agent = class.columns.agent.first().copied();
    // The first option of each menu is no column.
    let options = |none: &str| {
        let columns = (0..class.table.width()).map(|column| MenuOption::new(column + 1, column_title(class, column)));
        std::iter::once(MenuOption::new("", none)).chain(columns).collect::<Vec<_>>()
    };
    let option_of = |column: Option<usize>| column.map_or(0, |column| column + 1);
    let set = |field: FormField, options: &[usize]| {
        let numbers: Vec<String> = options.iter().filter(|&&option| option > 0).map(usize::to_string).collect();
        (field, numbers.join(","))
    };
    html! {
        <div class="controls">
            <Choice
                label="Name column"
                help="What the standings call each entrant."
                options={options("not chosen")}
                chosen={option_of(name)}
                onchoose={onset.reform(move |option| set(FormField::NameColumn, &[option, option_of(surname)]))}
            />
            if name.is_some() {
                <Choice
                    label="Surname"
                    help="A second column to join to the name."
                    options={options("none")}
                    chosen={option_of(surname)}
                    onchoose={onset.reform(move |option| set(FormField::NameColumn, &[option_of(name), option]))}
                />
            }
            <Choice
                label="Agent column"
                help="It holds each entrant's agent, or a link to it."
                options={options("not chosen")}
                chosen={option_of(agent)}
                onchoose={onset.reform(move |option| set(FormField::AgentColumn, &[option]))}
            />
        </div>
    }
}

/// Stands in the place of the results until there are some.
pub(super) fn class_steps() -> Html {
    html! {
        <section class="card stack class-steps">
            <h2>{ "Each pupil" }</h2>
            <ol>
                <li>{ "In the Arena, tap an agent’s name. Move its sliders, or press “Edit as a formula”." }</li>
                <li>{ "Press “Share”, choose that agent under “What”, and copy its link." }</li>
                <li>{ "Hand in your name and that link." }</li>
            </ol>
            <h2>{ "The teacher" }</h2>
            <p>{ "Paste a line for each pupil, with the name and then the link, or the whole spreadsheet of a form. Then press Run. Results appear here as the games arrive." }</p>
        </section>
    }
}
