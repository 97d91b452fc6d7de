//! Two tables learn from nothing.

use yew::prelude::*;

use crate::agents::AgentSpec;
use crate::engine::{Rules, WIDTH};
use crate::lab::Series;
use crate::session::learn::Input;
use crate::session::learn::rewards::{KIND, Pupils};
use crate::session::wording::count;
use crate::text::brief;
use crate::ui::learn::parts::{Dial, input, twin};
use crate::ui::widgets::{Button, ChartLine, Diagram, Limits, LineChart, Switch};

/// The map of a table has this many contours in a row, in so many shades.
const ACROSS: usize = 14;
const SHADES: usize = 6;

/// What the reader may change in the second learner.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui::learn) enum Variation {
    Exploration,
    Additions,
}

pub(in crate::ui::learn) fn draw(figure: &Pupils, send: &Callback<Input>, variation: Variation) -> Html {
    let (names, controls) = match variation {
        Variation::Exploration => (["Never explores", "Explores"], exploration(figure.pupils[1].spec())),
        Variation::Additions => (["Without additions", "With additions"], additions(figure.pupils[1].spec(), send)),
    };
    let series =
        [0, 1].map(|index| Series { name: names[index].to_owned(), points: figure.pupils[index].curve.to_vec() });
    let mut lines = ChartLine::list(&series);
    if let Some((spec, curve)) = &figure.earlier {
        let series = Series { name: format!("Before: {}", describe(spec, variation)), points: curve.clone() };
        lines.push(ChartLine { series, colour: 1, is_faint: true });
    }
    html! {
        <>
            <div class="title-bar wrapping">
                <div class="tabs" role="group" aria-label="Speed">
                    for (index, (label, _)) in Pupils::SPEEDS.into_iter().enumerate() {
                        <Button {label} help="How fast both learners practise." pressed={figure.speed == index} onclick={input(send, Input::Choose(index))} />
                    }
                </div>
                <small data-testid="practised">{ format!("{} of {} pieces", count(figure.pieces()), count(Pupils::PIECES)) }</small>
            </div>
            <div class="figure-twins">{ pupil(figure, 0, names[0]) }{ pupil(figure, 1, names[1]) }</div>
            { controls }
            <LineChart axes={["pieces of practice".to_owned(), "lines a test game".to_owned()]} {lines} across_to={Pupils::PIECES as f64} />
        </>
    }
}

fn setting(spec: &AgentSpec, key: &str) -> f64 {
    spec.index_of(key).map_or(0.0, |index| spec.values()[index])
}

/// How the reader had set the second learner.
fn describe(spec: &AgentSpec, variation: Variation) -> String {
    if variation == Variation::Exploration {
        return format!("{:.0}%", 100.0 * setting(spec, "epsilon"));
    }
    let words = match ["overlap", "discount"].map(|key| setting(spec, key) == setting(&spec.base(), key)) {
        [true, true] => "both",
        [true, false] => "only cautious",
        [false, true] => "only thinking ahead",
        [false, false] => "neither",
    };
    words.to_owned()
}

fn exploration(spec: &AgentSpec) -> Html {
    let epsilon = setting(spec, "epsilon");
    html! {
        <Dial
            label="Exploration"
            help="The share of moves that are random at first. It fades with practice. Both learners start again."
            param="epsilon"
            limits={Limits { min: 0.0, max: 1.0, step: 0.01 }}
            value={epsilon}
            reading={format!("{:.0}%", 100.0 * epsilon)}
        />
    }
}

fn additions(spec: &AgentSpec, send: &Callback<Input>) -> Html {
    // The default agent has both.
    let switch = |label: &'static str, key: &'static str, off: f64| {
        let on = setting(&spec.base(), key);
        let onchange = send.reform(move |is_on| Input::Tune(key, if is_on { on } else { off }));
        html! { <Switch {label} help="Give the second learner this addition. Both start again." checked={setting(spec, key) == on} {onchange} /> }
    };
    html! { <div class="row centred">{ switch("Be cautious", "overlap", 1.0) }{ switch("Think ahead", "discount", 0.0) }</div> }
}

fn pupil(figure: &Pupils, index: usize, name: &'static str) -> Html {
    let pupil = &figure.pupils[index];
    let tried = pupil.tried.iter().sum::<usize>() as u64;
    let last_test = pupil.curve.last().map_or("…".to_owned(), |point| brief(point.y));
    let board = Diagram::ruled(WIDTH, Rules::RESEARCH.height()).stack(pupil.board()).draw("Its practice game");
    let note = html! { <>{ format!("{} moves tried", count(tried)) }<br />{ "Last test: " }<b>{ last_test }</b>{ " lines" }</> };
    twin(index, name, html! { <div class="pupil">{ board }{ map(&pupil.tried) }</div> }, note)
}

/// A square for each contour, shaded by the share of its placements that have been tried.
fn map(tried: &[usize]) -> Html {
    let placements = KIND.entries() / KIND.contours();
    let mut shades: [String; SHADES + 1] = Default::default();
    for (contour, &tried) in tried.iter().enumerate() {
        shades[(tried * SHADES).div_ceil(placements)] +=
            &format!("M{} {}h.85v.85h-.85z", contour % ACROSS, contour / ACROSS);
    }
    html! {
        <svg class="table-map" viewBox={format!("0 0 {ACROSS} {}", tried.len().div_ceil(ACROSS))} role="img" aria-label="Its table">
            for (shade, d) in shades.into_iter().enumerate() {
                <path {d} style={format!("--heat:{}%", 100 * shade / SHADES)} />
            }
        </svg>
    }
}
