//! The lab: the form of an experiment.

use std::rc::Rc;

use yew::prelude::*;

use super::{lab_results, lede};
use crate::engine::Contest;
use crate::formats::sequence;
use crate::formats::text::Limit;
use crate::lab::Measure;
use crate::legacy::session::app::{App, Owner};
use crate::legacy::session::lab::{Form, Kind, MAX_AGENTS};
use crate::legacy::ui::widgets::controls::{Files, button, choice, file_picker, fold, labelled, menu};
use crate::legacy::ui::widgets::fields::live_field;
use crate::legacy::ui::widgets::{agent, el, rules, txt, when};

const KINDS: [(&str, &str); 7] = [
    ("Compare", "Play agents on the same games, and see whether one is really better."),
    ("Sweep", "Try one setting over a range as a curve, or two as a heat map."),
    ("Tune", "Search for better weights, then measure them on games that the search never saw."),
    ("Train", "Teach a sub-state agent from nothing."),
    ("Tournament", "Every agent meets every other on many seeds, for a table of ratings."),
    ("Yokota's table", "Play his 22 settings again, with his search and the full one, beside his published results."),
    ("Speed", "Measure how many decisions a second this browser makes."),
];

pub(super) fn view(app: &App) -> Html {
    let (form, (title, text)) = (app.lab.form(), KINDS[app.lab.kind as usize]);
    let tab = |kind: Kind| {
        button(KINDS[kind as usize].0, KINDS[kind as usize].1).pressed(kind == form.kind).does(move |app| {
            app.mark_history();
            app.lab.kind = kind;
        })
    };
    let controls = el(
        "section",
        "card side",
        [
            el(
                "div",
                "row",
                [button("Run", "Start the experiment. It carries on while you look elsewhere.")
                    .class("primary steady")
                    .tries("The experiment did not start", |app| app.lab.start())],
            ),
            el("div", "", (0..form.players.len()).map(|index| player(app, form, index))),
            when(form.kind.takes_many_agents() && form.players.len() < MAX_AGENTS, || {
                button("Add agent", "One more player, a copy of the first.").does(|app| {
                    let players = &mut app.lab.form_mut().players;
                    players.extend_from_within(..1);
                })
            }),
            txt("h2", "", "Games"),
            el("div", "params", form.kind.fields().iter().map(|&(key, _)| field(form, key))),
            form.rules
                .map(|chosen| {
                    fold("lab rules", &format!("Rules: {chosen}"), "The rules of the games.", || {
                        rules::editor(chosen, |app, rules| app.lab.form_mut().rules = Some(rules))
                    })
                })
                .unwrap_or_default(),
            when(matches!(form.kind, Kind::Compare | Kind::Sweep | Kind::Yokota), || sequences(form)),
        ],
    );
    el(
        "div",
        "",
        [
            lede(title, text, Html::default()),
            el("div", "toolbar tabs", Kind::ALL.map(tab)),
            el("div", "split", [controls, lab_results::view(app)]),
        ],
    )
}

fn player(app: &App, form: &Form, index: usize) -> Html {
    let (owner, is_one_of_many) = (Owner::Lab(index), form.kind.takes_many_agents());
    let Some(spec) = app.agent(owner) else { return Html::default() };
    let letter = if is_one_of_many { char::from(b'A' + index as u8).to_string() } else { "Agent".to_owned() };
    let remove = button("×", "Remove this agent")
        .sign()
        .class("quiet")
        .does(move |app| _ = app.lab.form_mut().players.remove(index));
    el(
        "div",
        "entrant",
        [
            el(
                "div",
                "head",
                [
                    txt("h2", "", letter),
                    agent::picker(owner, spec),
                    agent::presets(app, owner, spec),
                    when(form.players.len() > 2, || remove),
                ],
            ),
            fold(&format!("lab{index}"), &spec.to_string(), "This agent's settings.", || {
                let learning = when(form.kind == Kind::Train, || {
                    agent::params(app, owner, spec, |param| param.learning && param.key != "learn")
                });
                el(
                    "div",
                    "",
                    [agent::params(app, owner, spec, |param| param.main), learning, agent::details(app, owner, spec)],
                )
            }),
        ],
    )
}

fn field(form: &Form, key: &'static str) -> Html {
    let set = move |app: &mut App, text: &str| app.lab.form_mut().set(key, text);
    let pick = |label, help, names: &'static [&'static str]| {
        let chosen = names.iter().position(|name| name.eq_ignore_ascii_case(form.field(key))).unwrap_or(0);
        choice(label, help, names, chosen, move |app, index| set(app, names[index]))
    };
    let (label, help) = match (key, form.kind) {
        ("x" | "y", _) => return axis(form, key),
        ("measure", _) => {
            return pick("Maximise", "What the weights are tuned for.", <Measure as strum::VariantNames>::VARIANTS);
        }
        ("contest", _) => return pick("Contest", "What the agents compete for.", &Contest::NAMES),
        ("games", Kind::Match) => ("Seeds", "Each pair meets once on each."),
        ("games", Kind::Tune) => ("Games", "For each member of a generation."),
        ("games", _) => ("Games", "For each agent or setting."),
        ("seed", _) => ("Seed", "Decides the pieces of every game."),
        ("cap", _) => ("Piece cap", "Stop each game here. 0 is never; empty is the usual."),
        ("generations", _) => ("Generations", "Rounds of the search."),
        ("population", _) => ("Population", "Sets of weights tried in each round."),
        ("test", _) => ("Test games", "Unseen games for the final measurement."),
        _ => ("Pieces", "How many it learns from, in all."),
    };
    live_field(label, help, form.fields.get(key).map_or("", String::as_str), move |app, text| {
        set(app, text);
        Ok(())
    })
}

/// A parameter to sweep and its values, which the form keeps as `key=values`.
fn axis(form: &Form, key: &'static str) -> Html {
    let (param, values) = form.field(key).split_once('=').unwrap_or((form.field(key), ""));
    let params = form.players[0]
        .spec()
        .into_iter()
        .flat_map(|spec| spec.params())
        .filter(|param| !param.learning)
        .map(|param| (&*param.key, &*param.label));
    let options: Vec<(&str, &str)> = (key == "y").then_some(("", "nothing")).into_iter().chain(params).collect();
    let (chosen, keys) = (
        options.iter().position(|option| option.0.eq_ignore_ascii_case(param)).unwrap_or(0),
        options.iter().map(|o| o.0.to_owned()).collect::<Vec<_>>(),
    );
    let (label, help) = if key == "x" {
        ("Vary", "The setting to try over a range.")
    } else {
        ("And vary", "A second setting makes a heat map.")
    };
    let choose = move |app: &mut App, index: usize| app.lab.form_mut().set(key, &keys[index]);
    let name = param.to_owned();
    let set_values = move |app: &mut App, text: &str| {
        app.lab.form_mut().set(key, &format!("{name}={text}"));
        Ok(())
    };
    el(
        "div",
        "contents",
        [
            labelled(label, help, menu(label, help, options, chosen, choose)),
            when(!param.is_empty(), || {
                live_field(
                    if key == "x" { "Values" } else { "Its values" },
                    "from:to:count, or a,b,c. Empty is the slider's range.",
                    values,
                    set_values,
                )
            }),
        ],
    )
}

fn sequences(form: &Form) -> Html {
    let take = |app: &mut App, files: &Files| {
        let read = |(name, bytes): &(String, Vec<u8>)| {
            sequence::read(bytes).map(|pieces| (name.clone(), pieces.into())).map_err(|error| error.at(name))
        };
        files.iter().map(read).collect::<Result<_, _>>().map(|sequences| app.lab.form_mut().sequences = sequences)
    };
    el(
        "div",
        "row",
        [
            file_picker(
                "Use sequence files",
                "Play one game on each file's pieces, in place of seeded games.",
                true,
                Limit::FILE,
                Rc::new(take),
            ),
            when(!form.sequences.is_empty(), || {
                button(&format!("Drop {} files", form.sequences.len()), "Go back to seeded games.")
                    .does(|app| app.lab.form_mut().sequences.clear())
            }),
        ],
    )
}
