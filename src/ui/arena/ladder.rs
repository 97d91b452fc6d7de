//! The ladder's card: one challenge with its goal or its judgement, and the way back from any change.

use yew::prelude::*;

use crate::lab::challenge::{CHALLENGES, Challenge, Status};
use crate::session::app::App;
use crate::session::arena::{Arena, ArenaAction, has_passed, next_challenge};
use crate::session::storage::Storage;
use crate::session::workers::Client;
use crate::ui::share::{ShareButton, SharedLink};
use crate::ui::shell::{Session, use_actions, use_selector};
use crate::ui::widgets::{Button, Look, Menu, MenuOption, Progress, UndoButtons};

#[derive(PartialEq, Properties)]
pub(super) struct LadderProps {
    /// A challenge has been opened, so its sliders should come into view.
    pub onopen: Callback<()>,
}

#[derive(PartialEq)]
struct LadderState {
    entered: Option<&'static Challenge>,
    /// The next that has not been passed.
    next: Option<&'static Challenge>,
    options: Vec<MenuOption>,
    words: Html,
    /// Of the attempt, unless its workers have failed.
    status: Option<Status>,
    sentence: Option<String>,
    progress: f64,
}

impl LadderState {
    fn of(app: &App) -> Self {
        let arena = app.arena().shown();
        let entered = arena.challenge().map(|setup| setup.challenge);
        let next = next_challenge(entered, app.storage());
        let attempt = arena.attempt().filter(|runner| runner.error().is_none());
        Self {
            entered,
            next,
            options: options(app.storage()),
            words: words(arena, entered.or(next).unwrap_or(&CHALLENGES[0])),
            status: attempt.map(|runner| runner.job().judgement().status),
            sentence: attempt.map(|runner| runner.job().sentence()),
            progress: attempt.map_or(0.0, |runner| runner.progress()),
        }
    }
}

#[component]
pub(super) fn Ladder(props: &LadderProps) -> Html {
    let session = use_actions();
    let LadderState { entered, next, status, progress, ref options, ref words, ref sentence } =
        *use_selector(LadderState::of);
    let steps = use_selector(|app| app.arena().shown().next_steps());
    let shown = entered.or(next).unwrap_or(&CHALLENGES[0]);
    let open = {
        let (session, onopen) = (session.clone(), props.onopen.clone());
        Callback::from(move |challenge| {
            session.send(ArenaAction::OpenChallenge(challenge));
            onopen.emit(());
        })
    };

    html! {
        <section class={classes!("card", "ladder", entered.map(|_| "ladder-entered"))} aria-label="Challenges" data-testid="ladder" data-status={status.map(|status| status.to_string())}>
            <Menu
                label="Challenge"
                help="The ladder of challenges: first with sliders, then with a formula of your own."
                options={options.clone()}
                chosen={CHALLENGES.iter().position(|challenge| challenge == shown).unwrap_or(0)}
                onchoose={open.reform(|index: usize| &CHALLENGES[index])}
            />
            <p role="status" title={sentence.clone()}>{ words.clone() }</p>
            <div class="row">
                if entered.is_none() {
                    <Button label="Take it on" help="Open this challenge. The arena on show stays as it is." look={Look::Primary} onclick={open.reform(move |()| shown)} />
                } else if status == Some(Status::Running) {
                    <Progress label="The judging" share={progress} />
                } else if status == Some(Status::Passed) {
                    if let Some(next) = next {
                        <Button label="Next" help={next.title} look={Look::Primary} onclick={open.reform(move |()| next)} />
                    }
                    { beat_my_agent(&session) }
                } else {
                    <Button
                        label="Judge it"
                        help="Play fresh games until they show, beyond luck, whether the goal is met."
                        look={Look::Primary}
                        onclick={session.sender(ArenaAction::Judge)}
                    />
                }
                <UndoButtons steps={(*steps).clone()} onstep={session.callback(ArenaAction::History)} hides_idle=true />
            </div>
        </section>
    }
}

fn options(storage: &Storage) -> Vec<MenuOption> {
    let option = |(number, challenge): (usize, &Challenge)| {
        let tick = if has_passed(challenge, storage) { " ✓" } else { "" };
        MenuOption::new(challenge.id, format!("Challenge {number}: {}{tick}", challenge.title))
    };
    (1..).zip(CHALLENGES).map(option).collect()
}

/// The goal, until there is a judgement. A failure earns the hint, and a pass the lesson.
fn words(arena: &Arena, challenge: &Challenge) -> Html {
    let is_duel = arena.challenge().is_some_and(|setup| setup.to_beat.is_some());
    let Some(runner) = arena.attempt() else {
        return if is_duel {
            "Someone dares you: win half of your rounds against their agent."
        } else {
            challenge.goal
        }
        .into();
    };
    if let Some(error) = runner.error() {
        return format!("The judging stopped: {error}.").into();
    }
    let (verdict, more) = match runner.job().judgement().status {
        Status::Running => ("Judging:", ""),
        Status::Passed => ("Passed:", challenge.lesson),
        Status::Failed => ("Not yet:", challenge.hint),
    };
    html! { <><b>{ verdict }</b>{ format!(" {} ", runner.job().summary()) }{ with_code(more) }</> }
}

/// A text in which names of the formula language stand between backquotes.
fn with_code(text: &'static str) -> Html {
    let part = |(index, part): (usize, &'static str)| {
        if index % 2 == 1 {
            html! { <code>{ part }</code> }
        } else {
            part.into()
        }
    };
    text.split('`').enumerate().map(part).collect()
}

fn beat_my_agent(session: &Session) -> Html {
    let links = session.reader(|app| {
        app.arena().shown().link_to_beat().iter().map(|link| SharedLink::new("Beat my agent", link)).collect()
    });
    html! { <ShareButton label="Beat my agent" help="A link that seats this agent against its reader's." {links} /> }
}
