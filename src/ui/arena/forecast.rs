//! The forecast under a seat's sliders, and the curve along the one in use.

use yew::prelude::*;

use crate::formats::text::brief;
use crate::lab::forecast::{CurvePoint, Quantity, Reading, Verdict};
use crate::session::arena::{ArenaAction, SliderForecast};
use crate::session::wording::count;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Limits, Look, Progress};

#[component]
pub(super) fn ForecastCard() -> Html {
    let session = use_session();
    let app = session.app();
    let Some(forecast) = app.arena().shown().forecast() else { return Html::default() };
    let (reading, short_board) = (forecast.reading(), forecast.short_board());
    let baseline = forecast.baseline_name();
    let is_unchanged = forecast.has_nothing_to_judge();
    let verdict = if is_unchanged { Verdict::Close } else { reading.verdict };
    let games = format!(
        "{} {}",
        count(reading.samples),
        if reading.samples == 1 { "so far" } else { reading.quantity.samples() }
    );
    let best = forecast.best().and_then(|(param, value)| {
        let label = &forecast.current().spec().ok()?.params().get(param)?.label;
        Some(format!("Try the best so far: {label} {value}"))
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
                <div class="head">
                    <strong class={verdict.to_string()} role="status">{ verdict_word(verdict) }</strong>
                    <small>{ games }{ if forecast.is_confirmation() { " on fresh seeds" } else { "" } }</small>
                    if reading.progress < 1.0 {
                        <Progress label="The forecast" share={reading.progress} />
                    }
                </div>
                <p>{ reading.sentence(&baseline) }</p>
                if forecast.is_slow_to_start() {
                    <p class="second-reading">{ why_slow(reading.quantity) }</p>
                } else if !forecast.skips_short_board() {
                    <p class="second-reading" title={Quantity::ShortBoardLines.label()} data-testid="short-board">
                        <b>{ "Lines on a short board: " }</b>{ short_board_words(&short_board) }
                    </p>
                }
            }
            <div class="row">
                if let Some(label) = best {
                    <Button
                        {label}
                        help="Move the slider to the top of its curve, and check that on fresh seeds. Undo takes it back."
                        look={Look::Quiet}
                        onclick={session.sender(ArenaAction::TakeBest)}
                    />
                }
                <Button
                    label={if forecast.is_pinned() { "Unpin" } else { "Pin baseline" }}
                    help={format!("While it is pinned, every change is judged against {baseline}.")}
                    look={Look::Quiet}
                    onclick={session.sender(ArenaAction::SetPinned(!forecast.is_pinned()))}
                />
            </div>
        </div>
    }
}

fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Running => "Measuring…",
        Verdict::Better => "Better",
        Verdict::Worse => "Worse",
        Verdict::Close => "No clear winner",
    }
}

fn why_slow(quantity: Quantity) -> &'static str {
    if quantity == Quantity::Lifetime {
        "A lifetime takes very many moves, and this agent thinks long over each. A race gives an answer sooner."
    } else {
        "Each game takes this agent a while. A shorter contest gives an answer sooner."
    }
}

/// It shows whether a setting that scores more also dies sooner.
fn short_board_words(reading: &Reading) -> String {
    let amount = brief(reading.difference.unwrap_or(0.0).abs());
    match reading.verdict {
        Verdict::Running => "measuring…".to_owned(),
        Verdict::Better => format!("{amount} more, so it lives longer."),
        Verdict::Worse => format!("{amount} fewer, so it dies sooner."),
        Verdict::Close => "no clear difference.".to_owned(),
    }
}

/// The position of the slider in use, and the drawing for its track.
pub(super) fn slider_curve(forecast: &SliderForecast) -> Option<(usize, Html)> {
    let (param, points) = forecast.curve()?;
    let (min, max, step) = forecast.current().spec().ok()?.params().get(param)?.domain.range();
    let [first, .., last] = &points[..] else { return None };
    let x = |point: &CurvePoint| 100.0 * Limits { min, max, step }.share(point.value);
    let places: Vec<String> =
        points.iter().map(|point| format!("{:.1} {:.1}", x(point), 17.0 - 16.0 * point.height)).collect();
    let line = format!("M{}", places.join("L"));
    let area = format!("{line}L{:.1} 20L{:.1} 20z", x(last), x(first));
    let listed: Vec<String> = points.iter().map(|point| format!("{} at {}", brief(point.mean), point.value)).collect();
    let label = format!("{} along this slider: {}", forecast.reading().quantity.label(), listed.join("; "));
    let drawing = html! {
        <svg viewBox="0 0 100 20" preserveAspectRatio="none" role="img" aria-label={label} data-testid="track">
            <path class="area" d={area} />
            <path class="line" d={line} />
        </svg>
    };
    Some((param, drawing))
}
