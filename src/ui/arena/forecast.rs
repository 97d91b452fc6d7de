//! The forecast under a seat's sliders, and the curve along the one in use.

use yew::prelude::*;

use crate::agents::AgentSpec;
use crate::lab::forecast::{CurvePoint, Quantity, Verdict};
use crate::session::arena::{Arena, ArenaAction, SliderForecast};
use crate::session::wording::count;
use crate::text::brief;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Fold, Limits, Look, Progress};

#[derive(PartialEq, Properties)]
pub(super) struct ForecastProps {
    pub offers_pin: bool,
}

#[component]
pub(super) fn ForecastCard(props: &ForecastProps) -> Html {
    let session = use_session();
    let app = session.app();
    let arena = app.arena().shown();
    let Some(forecast) = arena.forecast() else { return Html::default() };
    let reading = forecast.games().reading();
    let earlier_formula = forecast.baseline().spec().ok().and_then(AgentSpec::source);
    let baseline = forecast.baseline_name();
    let is_unchanged = forecast.has_nothing_to_judge();
    let verdict = if is_unchanged { Verdict::Close } else { forecast.games().deciding_reading().verdict };
    let about = match forecast.games().deciding_reading().quantity {
        Quantity::Mean(objective) if reading.quantity == Quantity::Wins => {
            format!(" on {}", objective.measure().unit())
        }
        Quantity::Wins if verdict == Verdict::Close => " in wins".to_owned(),
        _ => String::new(),
    };
    let games = format!(
        "{} {}",
        count(reading.samples),
        if reading.samples == 1 { "so far" } else { reading.quantity.samples() }
    );
    let best = forecast.best().and_then(|(param, value)| {
        let label = &forecast.current().spec().ok()?.params().get(param)?.label;
        Some(format!("Try {label} {value}"))
    });
    html! {
        <div
            class="forecast"
            data-testid="forecast"
            data-measure={reading.quantity.to_string()}
            data-baseline={forecast.baseline().to_string()}
            data-for={forecast.current().to_string()}
            data-verdict={verdict.to_string()}
        >
            if is_unchanged {
                <p>{ "This is the setting that changes are judged against." }</p>
            } else if let Some(error) = forecast.error() {
                <p class="refusal">{ format!("The forecast stopped: {error}.") }</p>
            } else {
                <div class="card-head">
                    <strong class={verdict.to_string()} role="status">{ verdict_word(verdict) }{ about }</strong>
                    <small>{ games }</small>
                    if reading.progress < 1.0 {
                        <Progress label="The forecast" share={reading.progress} />
                    }
                </div>
                <p>{ reading.sentence(&baseline) }<b data-testid="favourite">{ favourite(arena, forecast) }</b></p>
                if forecast.is_slow_to_start() {
                    <p class="second-reading">{ why_slow(reading.quantity) }</p>
                } else if let Some(second) = forecast.games().second_reading().filter(|second| second.samples > 0) {
                    <p class="second-reading" data-testid="second-reading">{ second.sentence("before") }</p>
                }
                if let Some(text) = earlier_formula {
                    <Fold label="The earlier formula" help="What the present one is judged against."><pre>{ text }</pre></Fold>
                }
            }
            <div class="row">
                if let Some(label) = best {
                    <Button
                        {label}
                        help="The curve shows this value to be clearly better. The forecast checks that on other games."
                        look={Look::Quiet}
                        onclick={session.sender(ArenaAction::TakeBest)}
                    />
                }
                if props.offers_pin || forecast.is_pinned() {
                    <Button
                        label={if forecast.is_pinned() { "Unpin" } else { "Pin baseline" }}
                        help={format!("While it is pinned, every change is judged against {baseline}.")}
                        look={Look::Quiet}
                        onclick={session.sender(ArenaAction::SetPinned(!forecast.is_pinned()))}
                    />
                }
            </div>
        </div>
    }
}

fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Running => "Measuring…",
        Verdict::Better => "Better",
        Verdict::Worse => "Worse",
        Verdict::Close => "No clear change",
    }
}

fn why_slow(quantity: Quantity) -> &'static str {
    if quantity == Quantity::Lifetime {
        "A lifetime takes very many moves, and this agent thinks long over each. A race gives an answer sooner."
    } else {
        "Each game takes this agent a while. A shorter contest gives an answer sooner."
    }
}

fn favourite(arena: &Arena, forecast: &SliderForecast) -> Option<String> {
    let entry = arena.entries().get(forecast.games().favourite()?)?;
    Some(format!(" {} is the favourite.", arena.badge(entry).name))
}

/// The position of the slider in use, and the drawing for its track: the mean as a line, within its 95% interval.
pub(super) fn slider_curve(forecast: &SliderForecast) -> Option<(usize, Html)> {
    let (param, curve) = forecast.curve()?;
    let points = curve.points();
    if points.len() < 2 {
        return None;
    }
    let (min, max, step) = forecast.current().spec().ok()?.params().get(param)?.domain.range();
    let place = |point: &CurvePoint, height: f64| {
        format!("{:.1} {:.1}", 100.0 * Limits { min, max, step }.share(point.value), 19.0 - 18.0 * height)
    };
    let line: Vec<String> = points.iter().map(|point| place(point, point.height)).collect();
    let lower = points.iter().map(|point| place(point, point.band[0]));
    let band: Vec<String> = lower.chain(points.iter().rev().map(|point| place(point, point.band[1]))).collect();
    let listed: Vec<String> = points.iter().map(|point| format!("{} at {}", brief(point.mean), point.value)).collect();
    let label = format!("The {} along this slider: {}", curve.quantity().unit(), listed.join("; "));
    let drawing = html! {
        <svg viewBox="0 0 100 20" preserveAspectRatio="none" role="img" aria-label={label} data-testid="track">
            <path class="area" d={format!("M{}z", band.join("L"))} />
            <path class="line" d={format!("M{}", line.join("L"))} />
        </svg>
    };
    Some((param, drawing))
}
