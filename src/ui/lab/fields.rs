//! The control for each field of an experiment's form.

use strum::VariantArray;
use yew::prelude::*;

use super::roster::RosterField;
use crate::engine::Contest;
use crate::lab::Measure;
use crate::session::lab::{Field, Form, Kind, LabAction};
use crate::ui::shell::Session;
use crate::ui::widgets::{self, Choice, Commit, MenuOption};

pub(super) fn form_field(session: &Session, form: &Form, field: Field) -> Html {
    let (label, help) = describe(field, form.kind());
    let names: Vec<String> = match field {
        Field::X | Field::Y => return axis(session, form, field),
        Field::Roster => return html! { <RosterField {label} {help} /> },
        Field::Measure => Measure::VARIANTS.iter().map(Measure::to_string).collect(),
        Field::Contest => Contest::with_a_winner().map(|contest| contest.to_string()).collect(),
        _ => {
            let oncommit = session.attempt(move |text| LabAction::SetField(field, text));
            return html! { <widgets::Field {label} {help} value={form.field(field).to_owned()} commit={Commit::AsTyped} {oncommit} /> };
        }
    };
    let options = MenuOption::list(&names);
    let chosen = names.iter().position(|name| name.eq_ignore_ascii_case(form.field(field).trim())).unwrap_or(0);
    let onchoose = session.callback(move |index: usize| LabAction::SetField(field, names[index].clone()));
    html! { <Choice {label} {help} {options} {chosen} {onchoose} /> }
}

fn describe(field: Field, kind: Kind) -> (&'static str, &'static str) {
    match (field, kind) {
        (Field::X, _) => ("Vary", "The setting to try over a range."),
        (Field::Y, _) => ("And vary", "A second setting makes a heat map."),
        (Field::Measure, Kind::Tune) => ("Maximise", "What the weights are tuned for."),
        (Field::Measure, _) => ("Measure", "What each game is judged by."),
        (Field::Challenge, _) => ("Challenge", "The goal to meet."),
        (Field::Contest, _) => ("Contest", "What the agents compete for."),
        (Field::Games, Kind::Match | Kind::Class) => ("Seeds", "Each pair meets once on each."),
        (Field::Games, Kind::Tune) => ("Games", "For each member of a generation."),
        (Field::Games, _) => ("Games", "For each agent or setting."),
        (Field::Seed, _) => ("Seed", "The number that decides the pieces of every game."),
        (Field::Cap, _) => ("Piece cap", "Stop each game here. 0 is never; empty is the usual."),
        (Field::Generations, _) => ("Generations", "Rounds of the search."),
        (Field::Population, _) => ("Population", "Sets of weights tried in each round."),
        (Field::Roster, _) => (
            "Roster",
            "A line for each entrant: a name, then an agent or a link to one. Cells from a spreadsheet work too.",
        ),
        (Field::Test, _) => ("Test games", "Unseen games for the final measurement."),
        (Field::Pieces, _) => ("Pieces", "How many it learns from, in all."),
    }
}

/// A parameter to sweep and its values, which the form keeps as `key=values`.
fn axis(session: &Session, form: &Form, field: Field) -> Html {
    let written = form.field(field);
    let (key, values) = written.split_once('=').unwrap_or((written, ""));
    let key = key.trim().to_owned();
    let mut keys = Vec::new();
    let mut options = Vec::new();
    if field == Field::Y {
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
                <widgets::Field
                    label={if field == Field::X { "Values" } else { "Its values" }}
                    help="from:to:count, or a,b,c. Empty is the slider's range."
                    value={values.to_owned()}
                    commit={Commit::AsTyped}
                    oncommit={session.attempt(move |values: String| LabAction::SetField(field, format!("{key}={values}")))}
                />
            }
        </>
    }
}
