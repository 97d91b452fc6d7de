//! An agent's controls, all derived from its design.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::{button, choice, menu};
use super::fields::{field, slider};
use super::{el, forecast};
use crate::agents::{AgentSpec, DESIGNS, Domain, Param};
use crate::legacy::session::app::{App, Owner};

pub(crate) fn picker(owner: Owner, spec: &AgentSpec) -> Html {
    let chosen = DESIGNS.iter().position(|design| spec.is(design)).unwrap_or(0);
    let choose = move |app: &mut App, index: usize| app.set_agent(owner, AgentSpec::new(DESIGNS[index]));
    menu("Agent", "Which program plays.", DESIGNS.iter().map(|design| (design.name, design.title)), chosen, choose)
}

/// The agent's own presets and the visitor's.
pub(crate) fn presets(app: &App, owner: Owner, spec: &AgentSpec) -> Html {
    let built_in = spec
        .design
        .presets
        .iter()
        .filter_map(|&(name, list)| Some((name, format!("{}:{list}", spec.design.name).parse().ok()?)));
    let saved = app
        .library
        .presets
        .iter()
        .filter(|(_, saved)| saved.is(spec.design))
        .map(|(name, saved)| (name.as_str(), saved.clone()));
    let (mut names, specs): (Vec<&str>, Vec<AgentSpec>) = built_in.chain(saved).unzip();
    let chosen = specs.iter().rposition(|preset| preset == spec).unwrap_or(specs.len());
    names.extend((chosen == specs.len()).then_some("Custom"));
    let choose = move |app: &mut App, index: usize| {
        specs.get(index).into_iter().for_each(|spec| app.set_agent(owner, spec.clone()))
    };
    menu(
        "Preset",
        "Ready-made settings, and those that you have saved.",
        names.iter().map(|&name| (name, name)),
        chosen,
        choose,
    )
}

pub(crate) fn reset(owner: Owner, spec: &AgentSpec) -> Html {
    let base = spec.base();
    button("Reset", "Put every setting back to its default.")
        .enabled(base != *spec)
        .does(move |app| app.set_agent(owner, base.clone()))
}

/// A control for each parameter that `wanted` accepts.
pub(crate) fn params(app: &App, owner: Owner, spec: &AgentSpec, wanted: fn(&Param) -> bool) -> Html {
    let control = |(index, param): (usize, &Param)| {
        let value = spec.values()[index];
        match param.domain {
            Domain::Choice(names) => choice(&param.label, param.help, names, value as usize, move |app, chosen| {
                _ = app.set_param(owner, index, chosen as f64)
            }),
            domain => {
                let backdrop = forecast::track(app, owner, index, domain.range());
                slider(
                    &param.label,
                    param.help,
                    domain.range(),
                    value,
                    backdrop,
                    Rc::new(move |app, value| app.set_param(owner, index, value)),
                )
            }
        }
    };
    html! { <div class="params" key={spec.design.name}>{ for spec.params().iter().enumerate().filter(|(_, param)| wanted(param)).map(control) }</div> }
}

/// The settings as text, and a way to keep them.
pub(crate) fn as_text(owner: Owner, spec: &AgentSpec) -> Html {
    let read = move |app: &mut App, text: &str| text.parse().map(|spec| app.set_agent(owner, spec));
    el(
        "div",
        "params",
        [field("As text", "The form that links and the command line use.", &spec.to_string(), read), saver(spec)],
    )
}

pub(crate) fn saver(spec: &AgentSpec) -> Html {
    let spec = spec.clone();
    field("Save as", "Type a name and press Enter to keep this as a preset.", "", move |app, name| {
        if name.is_empty() { Ok(()) } else { app.save_preset(name, &spec) }
    })
}

/// Everything but the main parameters, for a fold.
pub(crate) fn details(app: &App, owner: Owner, spec: &AgentSpec) -> Html {
    el("div", "", [params(app, owner, spec, |param| !param.main && !param.learning), as_text(owner, spec)])
}
