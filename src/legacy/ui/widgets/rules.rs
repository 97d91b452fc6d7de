//! The controls for a rule set.

use yew::prelude::*;

use super::controls::{choice, switch};
use super::{el, when};
use crate::engine::{Randomizer, RuleSet, Rules};
use crate::legacy::session::app::App;

const ROWS: [&str; 15] = ["6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17", "18", "19", "20"];
const PREVIEWS: [&str; 7] = ["0", "1", "2", "3", "4", "5", "6"];

pub(crate) fn editor(rules: Rules, set: fn(&mut App, Rules)) -> Html {
    let option = |label, help, key: &'static str, names: &'static [&'static str], chosen: usize| {
        choice(label, help, names, chosen, move |app, index| {
            rules.with(key, names[index]).into_iter().for_each(|rules| set(app, rules))
        })
    };
    let toggle = |label, help, key: &'static str, on| {
        switch(label, help, on, move |app, on| {
            rules.with(key, if on { "on" } else { "off" }).into_iter().for_each(|rules| set(app, rules))
        })
    };
    let help = [
        "The modern game, with kicks and spins.",
        "Straight drops, as in published studies.",
        "Yokota's own game, on 23 rows.",
    ][rules.set as usize];
    let is_open = rules.set != RuleSet::Tetrix;
    el(
        "div",
        "params rules",
        [
            choice(
                "Rule set",
                help,
                <RuleSet as strum::VariantNames>::VARIANTS,
                rules.set as usize,
                move |app, index| set(app, Rules::of(<RuleSet as strum::VariantArray>::VARIANTS[index])),
            ),
            when(is_open, || {
                option("Rows", "Games on a short board end sooner.", "height", &ROWS, usize::from(rules.height) - 6)
            }),
            when(is_open, || option("Preview", "Pieces shown ahead.", "preview", &PREVIEWS, rules.preview.into())),
            when(is_open, || {
                option(
                    "Randomizer",
                    "How the pieces are dealt.",
                    "randomizer",
                    <Randomizer as strum::VariantNames>::VARIANTS,
                    rules.randomizer as usize,
                )
            }),
            el(
                "div",
                "row",
                [
                    when(is_open, || toggle("Hold", "A piece may be set aside for later.", "hold", rules.hold)),
                    when(is_open, || {
                        toggle("Move budget", "The piece falls a row with each key press.", "budget", rules.budget)
                    }),
                    toggle("Rising garbage", "Rows rise from below, faster and faster.", "rising", rules.rising),
                ],
            ),
        ],
    )
}
