//! One section: its words beside its figure, and the way on.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::parts::{Text, address, link_to, paragraphs, use_inputs};
use super::rewards::pupils::Variation;
use super::surfaces::{fitting, iteration, millions, rankings, thumb};
use super::{luck, moves, prediction, rewards, rule_trial, surfaces};
use crate::session::app::App;
use crate::session::learn::{Chapter, Input, LearnAction, LearnView, Section};
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, colour_class};

/// The section's words, and its figure.
fn contents(app: &App, section: Section, send: &Callback<Input>) -> (Text, Option<Html>) {
    let learn = app.learn();
    let progress = app.building().map_or(0.0, |building| building.progress);
    let pupils = |variation| learn.figure().map(|figure| rewards::pupils::draw(figure, send, variation));
    match section {
        Section::Place => (moves::text::PLACE, learn.figure().map(|figure| moves::placing::draw(figure, send))),
        Section::Penalty => (moves::text::PENALTY, learn.figure().map(|figure| moves::painting::draw(figure, send))),
        Section::CoverUp => (moves::text::COVER_UP, learn.figure().map(rule_trial::cover_up)),
        Section::Towers => (moves::text::TOWERS, learn.figure().map(|figure| moves::towers::draw(figure, send))),
        Section::Search => (moves::text::SEARCH, learn.figure().map(|figure| moves::searches::draw(figure, send))),
        Section::Skyline => (surfaces::text::SKYLINE, learn.figure().map(|figure| fitting::draw(figure, send))),
        Section::Ranks => (surfaces::text::RANKS, learn.figure().map(|figure| iteration::draw(figure, send))),
        Section::Pagerank => (surfaces::text::PAGERANK, learn.figure().map(|figure| rankings::draw(figure, send))),
        Section::Millions => {
            (surfaces::text::MILLIONS, learn.figure().map(|figure| millions::draw(figure, send, progress)))
        }
        Section::RulesOfThumb => {
            (surfaces::text::RULES_OF_THUMB, learn.figure().map(|figure| thumb::draw(figure, send, progress)))
        }
        Section::Window => (rewards::text::WINDOW, learn.figure().map(|figure| rewards::window::draw(figure, send))),
        Section::Reward => (rewards::text::REWARD, learn.figure().map(|figure| rewards::one_move::draw(figure, send))),
        Section::Training => (rewards::text::TRAINING, pupils(Variation::Exploration)),
        Section::Skyscraper => (rewards::text::SKYSCRAPER, learn.figure().map(rule_trial::skyscraper)),
        Section::Additions => (rewards::text::ADDITIONS, pupils(Variation::Additions)),
        Section::FiveGames => (luck::text::FIVE_GAMES, learn.figure().map(|figure| luck::matches::draw(figure, send))),
        Section::Interval => (luck::text::INTERVAL, learn.figure().map(luck::narrowing::draw)),
        Section::SamePieces => (luck::text::SAME_PIECES, learn.figure().map(luck::pairing::draw)),
    }
}

fn credit(chapter: Chapter) -> &'static str {
    match chapter {
        Chapter::Moves => moves::text::CREDIT,
        Chapter::Surfaces => surfaces::text::CREDIT,
        Chapter::Rewards => rewards::text::CREDIT,
        Chapter::Luck => luck::text::CREDIT,
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SectionProps {
    pub section: Section,
}

#[component]
pub(super) fn SectionPage(props: &SectionProps) -> Html {
    let session = use_session();
    let (card, send) = (use_node_ref(), use_inputs());
    let app = session.app();
    let Some(lesson) = app.learn().lesson() else { return Html::default() };
    let (section, chapter) = (props.section, props.section.chapter());
    let (Text { before, after }, figure) = contents(&app, section, &send);
    // The button that was pressed is about to go, and the keyboard should go on from the figure.
    let keep_focus = Callback::from({
        let card = card.clone();
        move |()| {
            if let Some(card) = card.cast::<HtmlElement>() {
                card.focus().ok();
            }
        }
    });
    html! {
        <article class={classes!("lesson", colour_class(chapter as usize))} data-testid="lesson" data-section={section.to_string()}>
            { trail(&app, section) }
            <div class="prose lesson-before">
                <h1 tabindex="-1">{ section.title() }</h1>
                { paragraphs(before) }
            </div>
            <section ref={card} class="card stack lesson-figure" tabindex="-1" aria-label="Figure" data-testid="figure">
                if let Some(error) = lesson.error() {
                    <p class="refusal" role="alert">{ format!("This figure could not be worked out: {error}.") }</p>
                    <Button label="Try again" help="Start the figure afresh." onclick={session.sender(LearnAction::TryAgain)} />
                } else {
                    if let Some(question) = lesson.question() {
                        if let Some(guess) = lesson.guess() {
                            { prediction::verdict(question, guess, lesson.answer()) }
                        } else {
                            { prediction::ask(&session, question, &keep_focus) }
                        }
                    }
                    if lesson.is_open() {
                        { figure }
                    }
                }
            </section>
            <div class="prose lesson-after">
                if lesson.is_open() {
                    { paragraphs(after) }
                    if section == chapter.last_section() {
                        { your_turn(&app, chapter) }
                    }
                }
                { way_on(&app, section, lesson.is_under_way()) }
                <p class="prose-aside">{ credit(chapter) }</p>
            </div>
        </article>
    }
}

/// Where the reader is in the chapter.
fn trail(app: &App, section: Section) -> Html {
    let chapter = section.chapter();
    html! {
        <nav class="lesson-trail" aria-label="This chapter">
            <a href={address(app, LearnView::contents_link())}>{ "Contents" }</a>
            <b>{ format!("{}. {}", chapter.number(), chapter.title()) }</b>
            <ol>
                for (number, other) in (1..).zip(chapter.sections()) {
                    <li>
                        <a
                            href={link_to(app, other)}
                            title={other.title()}
                            aria-label={format!("{number}: {}", other.title())}
                            aria-current={(other == section).then_some("step")}
                        >
                            { number }
                        </a>
                    </li>
                }
            </ol>
        </nav>
    }
}

fn your_turn(app: &App, chapter: Chapter) -> Html {
    html! {
        <div class="card your-turn">
            <p class="eyebrow">{ "Your turn" }</p>
            <p>{ chapter.assignment() }</p>
            <small class="for-phones">{ "In the arena, tap an agent’s name to open its settings." }</small>
            <a class="button primary" href={chapter.arena_link().to_string()} target={app.is_embedded().then_some("_blank")} rel="noopener">
                { "Try it in the arena" }
            </a>
        </div>
    }
}

fn way_on(app: &App, section: Section, is_under_way: bool) -> Html {
    let (href, label) = match section.next() {
        Some(next) if next.chapter() == section.chapter() => (link_to(app, next), format!("Next: {}", next.title())),
        Some(next) => (link_to(app, next), format!("Next chapter: {}", next.chapter().title())),
        None => (address(app, LearnView::contents_link()), "Back to the contents".to_owned()),
    };
    let is_the_thing_to_do = is_under_way && section.next().is_some_and(|next| next.chapter() == section.chapter());
    html! {
        <div class="row way-on">
            if let Some(previous) = section.previous() {
                <a class="button" href={link_to(app, previous)} title={previous.title()}>{ "Back" }</a>
            }
            <a class={classes!("button", is_the_thing_to_do.then_some("primary"))} {href}>{ label }</a>
        </div>
    }
}
