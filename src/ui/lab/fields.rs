//! The control for each field of an experiment's form.

use strum::VariantArray;
use yew::prelude::*;

use super::roster::roster_field;
use crate::engine::Contest;
use crate::lab::Measure;
use crate::session::lab::{Form, FormField, Kind};
use crate::session::wording::with_quotes;
use crate::ui::widgets::{Choice, Commit, MenuOption, TextField};

/// A control's label and its help.
type Caption = (&'static str, &'static str);

pub(super) fn form_field(form: &Form, field: FormField, onset: &Callback<(FormField, String)>) -> Html {
    let caption = describe(field, form);
    let onchange = onset.reform(move |text| (field, text));
    match field {
        FormField::X | FormField::Y => axis(form, field, onchange),
        FormField::Roster => roster_field(caption.0, caption.1, form.field(field), form.class(), onset),
        // The roster's own control shows these, beside its table.
        FormField::NameColumn | FormField::AgentColumn => Html::default(),
        FormField::Assignment => html! {
            <div class="lab-assignment">
                { text_field(caption, form.field(field), onchange) }
                if form.has_assignment() {
                    { assignments_goal(form) }
                }
            </div>
        },
        FormField::Measure => {
            let measure = form.measure().unwrap_or_default().to_string();
            menu(caption, Measure::VARIANTS.iter().map(plain_option).collect(), &measure, onchange)
        }
        FormField::Contest => {
            menu(caption, Contest::with_a_winner().map(plain_option).collect(), form.field(field), onchange)
        }
        _ => text_field(caption, form.field(field), onchange),
    }
}

fn assignments_goal(form: &Form) -> Html {
    match form.assignment() {
        Ok(assignment) => html! { <p role="status"><b>{ "To pass: " }</b>{ with_quotes(&assignment.goal()) }</p> },
        Err(error) => html! { <p class="refusal" role="status">{ with_quotes(&error.to_string()) }</p> },
    }
}

fn plain_option(value: impl ToString) -> (String, String) {
    (value.to_string(), value.to_string())
}

/// Each of `values` comes with the text that shows it.
fn menu((label, help): Caption, values: Vec<(String, String)>, current: &str, onchange: Callback<String>) -> Html {
    let options = values.iter().map(|(value, text)| MenuOption::new(value, text)).collect::<Vec<_>>();
    let chosen = values.iter().position(|(value, _)| value.eq_ignore_ascii_case(current.trim())).unwrap_or(0);
    let onchoose = onchange.reform(move |index: usize| values[index].0.clone());
    html! { <Choice {label} {help} {options} {chosen} {onchoose} /> }
}

/// It takes any text. What is wrong is named when the experiment starts.
fn text_field((label, help): Caption, value: &str, onchange: Callback<String>) -> Html {
    let oncommit = move |text| {
        onchange.emit(text);
        Ok(())
    };
    html! { <TextField {label} {help} value={value.to_owned()} commit={Commit::AsTyped} {oncommit} /> }
}

fn describe(field: FormField, form: &Form) -> Caption {
    match (field, form.kind()) {
        (FormField::Assignment, _) => {
            ("Assignment", "To mark the class, paste the link that you gave it. Share in the arena makes one.")
        }
        (FormField::Games, _) if form.has_assignment() => ("Games", "For each pupil. More settle the close cases."),
        (FormField::Seed, _) if form.has_assignment() => ("Seed", "Empty is one that no pupil can have known."),
        (FormField::X, _) => ("Vary", "The setting to try over a range."),
        (FormField::Y, _) => ("And vary", "A second setting makes a heat map."),
        (FormField::Measure, _) => ("Measure", "What each game is judged by."),
        (FormField::Contest, _) => ("Contest", "What the agents compete for."),
        (FormField::Games, Kind::Match | Kind::Class) => ("Games", "For each pair. More give a surer result."),
        (FormField::Games, Kind::Tune) => ("Games", "For each member of a generation."),
        (FormField::Games, _) => ("Games", "For each agent or setting."),
        (FormField::Seed, _) => ("Seed", "The number that decides the pieces of every game."),
        (FormField::Cap, _) => ("Piece cap", "Stop each game here. 0 is never; empty is the default."),
        (FormField::Generations, _) => ("Generations", "Rounds of the search."),
        (FormField::Keys, _) => {
            ("Weights", "Which to tune, such as h,c. Empty is the main ones and all that are not 0.")
        }
        (FormField::Population, _) => ("Population", "Sets of weights tried in each round."),
        (FormField::Roster | FormField::NameColumn | FormField::AgentColumn, _) => {
            ("Roster", "A line for each entrant: a name, then an agent or a link to one. Or paste a whole spreadsheet.")
        }
        (FormField::Test, _) => ("Test games", "Unseen games for the final measurement."),
        (FormField::Pieces, _) => ("Pieces", "How many it learns from, in all."),
    }
}

/// A parameter to sweep and its values, which the form keeps as `key=values`.
fn axis(form: &Form, field: FormField, onchange: Callback<String>) -> Html {
    let written = form.field(field);
    let (key, values) = written.split_once('=').unwrap_or((written, ""));
    let params = form.agents().flat_map(|(_, spec)| spec.params()).filter(|param| !param.learning);
    let mut keys: Vec<_> = params.map(|param| (param.key.to_string(), param.label.to_string())).collect();
    if field == FormField::Y {
        keys.insert(0, (String::new(), "nothing".to_owned()));
    }
    let label = if field == FormField::X { "Values" } else { "Its values" };
    let prefix = format!("{}=", key.trim());
    let onvalues = onchange.reform(move |values: String| format!("{prefix}{values}"));
    html! {
        <>
            { menu(describe(field, form), keys, key, onchange) }
            if !key.trim().is_empty() {
                { text_field((label, "from:to:count, or a,b,c. Empty is the slider's range."), values, onvalues) }
            }
        </>
    }
}
