//! The control for each field of an experiment's form.

use strum::VariantArray;
use yew::prelude::*;

use super::roster::RosterField;
use crate::engine::Contest;
use crate::lab::Measure;
use crate::session::lab::{Form, FormField, Kind, LabAction};
use crate::ui::shell::Session;
use crate::ui::widgets::{Choice, Commit, MenuOption, TextField};

pub(super) fn form_field(session: &Session, form: &Form, field: FormField) -> Html {
    let (label, help) = describe(field, form.kind());
    let names: Vec<String> = match field {
        FormField::X | FormField::Y => return axis(session, form, field),
        FormField::Roster => return html! { <RosterField {label} {help} /> },
        // The roster's own control shows these, beside its table.
        FormField::NameColumn | FormField::AgentColumn => return Html::default(),
        FormField::Measure => Measure::VARIANTS.iter().map(Measure::to_string).collect(),
        FormField::Contest => Contest::with_a_winner().map(|contest| contest.to_string()).collect(),
        _ => {
            let oncommit = session.attempt(move |text| LabAction::SetField(field, text));
            return html! { <TextField {label} {help} value={form.field(field).to_owned()} commit={Commit::AsTyped} {oncommit} /> };
        }
    };
    let options = MenuOption::list(&names);
    let current = match (field, form.measure()) {
        (FormField::Measure, Ok(measure)) => measure.to_string(),
        _ => form.field(field).trim().to_owned(),
    };
    let chosen = names.iter().position(|name| name.eq_ignore_ascii_case(&current)).unwrap_or(0);
    let onchoose = session.callback(move |index: usize| LabAction::SetField(field, names[index].clone()));
    html! { <Choice {label} {help} {options} {chosen} {onchoose} /> }
}

fn describe(field: FormField, kind: Kind) -> (&'static str, &'static str) {
    match (field, kind) {
        (FormField::X, _) => ("Vary", "The setting to try over a range."),
        (FormField::Y, _) => ("And vary", "A second setting makes a heat map."),
        (FormField::Measure, Kind::Tune) => ("Measure", "What the weights are tuned for."),
        (FormField::Measure, _) => ("Measure", "What each game is judged by."),
        (FormField::Contest, _) => ("Contest", "What the agents compete for."),
        (FormField::Games, Kind::Match | Kind::Class) => {
            ("Seeds", "How many games each pair plays, each on other pieces. More give a surer result.")
        }
        (FormField::Seed, Kind::Match | Kind::Class) => {
            ("Seed", "The number that decides those pieces. Change it for other games.")
        }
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
fn axis(session: &Session, form: &Form, field: FormField) -> Html {
    let written = form.field(field);
    let (key, values) = written.split_once('=').unwrap_or((written, ""));
    let key = key.trim().to_owned();
    let mut keys = Vec::new();
    let mut options = Vec::new();
    if field == FormField::Y {
        keys.push(String::new());
        options.push(MenuOption::new("", "nothing"));
    }
    for param in form.agents().flat_map(|(_, spec)| spec.params()).filter(|param| !param.learning) {
        keys.push(param.key.to_string());
        options.push(MenuOption::new(&param.key, &param.label));
    }
    let chosen = keys.iter().position(|known| known.eq_ignore_ascii_case(&key)).unwrap_or(0);
    let (label, help) = describe(field, form.kind());
    let onchoose = session.callback(move |index: usize| LabAction::SetField(field, keys[index].clone()));
    html! {
        <>
            <Choice {label} {help} {options} {chosen} {onchoose} />
            if !key.is_empty() {
                <TextField
                    label={if field == FormField::X { "Values" } else { "Its values" }}
                    help="from:to:count, or a,b,c. Empty is the slider's range."
                    value={values.to_owned()}
                    commit={Commit::AsTyped}
                    oncommit={session.attempt(move |values: String| LabAction::SetField(field, format!("{key}={values}")))}
                />
            }
        </>
    }
}
