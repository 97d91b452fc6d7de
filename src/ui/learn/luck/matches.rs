//! Matches of five games, and who wins them.

use yew::prelude::*;

use super::common::{MAX_LINES, NAMES, waiting};
use crate::session::learn::Input;
use crate::session::learn::luck::Luck;
use crate::session::wording::count;
use crate::text::brief;
use crate::ui::learn::parts::input;
use crate::ui::widgets::{Button, Look, Marker, colour_class};

pub(in crate::ui::learn) fn draw(figure: &Luck, send: &Callback<Input>) -> Html {
    if !figure.is_ready() {
        return waiting(figure);
    }
    let (latest, is_over) = (figure.matches - 1, figure.matches == Luck::MATCHES);
    let draws = figure.matches - figure.wins(0) - figure.wins(1);
    let outcome = figure.winner(latest).map_or("a draw".to_owned(), |winner| format!("{} wins", NAMES[winner]));
    html! {
        <>
            <b class="figure-number" role="status">{ format!("Match {}: {outcome}", figure.matches) }</b>
            <div class="figure-twins">{ side(figure, 0, latest) }{ side(figure, 1, latest) }</div>
            <div class="row centred">
                <Button
                    label={if is_over { "Start again" } else { "Another match" }}
                    help="Five games each, on other pieces."
                    look={Look::Primary}
                    onclick={input(send, if is_over { Input::Restart } else { Input::Another })}
                />
                <Button label={format!("Play all {}", Luck::MATCHES)} help="Show who wins every match." onclick={input(send, Input::Press)} />
            </div>
            <div class="figure-readout">
                <h2 data-testid="wins">{ format!("Matches won: {} {}, {} {}. Draws (=): {draws}.", NAMES[0], figure.wins(0), NAMES[1], figure.wins(1)) }</h2>
                <div class="luck-winners">
                    for nth in 0..figure.matches {
                        if let Some(colour) = figure.winner(nth) { <Marker {colour} /> } else { <span>{ "=" }</span> }
                    }
                </div>
                if is_over {
                    <p>{ conclusion(figure) }</p>
                }
            </div>
        </>
    }
}

fn side(figure: &Luck, agent: usize, nth: usize) -> Html {
    let games = figure.match_lines(agent, nth);
    html! {
        <figure class={colour_class(agent)}>
            <ol class="game-bars">
                for lines in games {
                    <li style={format!("--share:{:.2}", (lines / MAX_LINES).min(1.0))}>{ lines }</li>
                }
            </ol>
            <figcaption><Marker colour={agent} />{ format!("{}: {} lines", NAMES[agent], games.iter().sum::<f64>()) }</figcaption>
        </figure>
    }
}

fn conclusion(figure: &Luck) -> String {
    let weaker = figure.weaker();
    let mean = |agent| brief(figure.moments(agent, Luck::GAMES).mean);
    format!(
        "Over all {} games, {} averages {} lines and {} only {}. Yet {} won {:.0}% of the matches.",
        count(Luck::GAMES as u64),
        NAMES[1 - weaker],
        mean(1 - weaker),
        NAMES[weaker],
        mean(weaker),
        NAMES[weaker],
        100.0 * figure.wins(weaker) as f64 / Luck::MATCHES as f64,
    )
}
