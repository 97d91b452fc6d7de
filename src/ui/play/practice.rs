//! The choices that only practice has.

use strum::VariantArray;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::session::play::PlayAction;
use crate::session::setups::{Hints, PlaySetup};
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Choice, Fold, MenuOption};

#[component]
pub(super) fn PracticeCard() -> Html {
    let session = use_session();
    let pasted = use_node_ref();
    let app = session.app();
    let setup = app.play().game().setup();
    let gravity = |level| MenuOption::new(level, if level == 0 { "off".to_owned() } else { format!("level {level}") });
    let load = session.callback({
        let pasted = pasted.clone();
        move |()| PlayAction::Load(pasted.cast::<HtmlTextAreaElement>().map(|area| area.value()).unwrap_or_default())
    });
    html! {
        <section class="card stack" aria-label="Practice">
            <div class="controls">
                <Choice
                    label="Gravity"
                    help="When it is off, a piece waits until you hard drop it."
                    options={(0..=PlaySetup::MOST_GRAVITY).map(gravity).collect::<Vec<_>>()}
                    chosen={usize::from(setup.gravity)}
                    onchoose={session.callback(|level: usize| PlayAction::SetGravity(level as u8))}
                />
                <Choice
                    label="Hints"
                    help="When the best move is drawn on the board."
                    options={Hints::VARIANTS.iter().map(|hints| MenuOption::new(hints, hints.title())).collect::<Vec<_>>()}
                    chosen={setup.hints as usize}
                    onchoose={session.callback(|index: usize| PlayAction::SetHints(Hints::VARIANTS[index]))}
                />
            </div>
            <Fold label="Start from elsewhere" help="An empty board, a fumen, a position or a replay.">
                <textarea
                    ref={pasted}
                    aria-label="Fumen or board"
                    rows="3"
                    spellcheck="false"
                    placeholder="A fumen, a link to one, or rows of . and X"
                />
                <div class="row">
                    <Button label="Load" help="Practise from this board." onclick={load} />
                    <Button label="Empty board" help="Practise on new pieces. This game is kept." onclick={session.sender(PlayAction::NewPractice)} />
                </div>
                <p class="muted">{ "Or choose “Practise from here” in Position, or at any moment of a replay." }</p>
            </Fold>
        </section>
    }
}
