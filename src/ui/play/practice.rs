//! The choices that only practice has.

use strum::VariantArray;
use yew::prelude::*;

use crate::session::play::PlayAction;
use crate::session::setups::{Hints, PlaySetup};
use crate::ui::shell::Session;
use crate::ui::widgets::{BoardImport, Button, Choice, Fold, MenuOption};

pub(super) fn practice_choices(session: &Session, setup: &PlaySetup) -> Html {
    let gravity = |level| MenuOption::new(level, if level == 0 { "off".to_owned() } else { format!("level {level}") });
    html! {
        <>
            <div class="controls">
                <Choice
                    label="Gravity"
                    help="When it is off, a piece waits until you hard drop it."
                    options={(0..=PlaySetup::MAX_GRAVITY).map(gravity).collect::<Vec<_>>()}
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
                <BoardImport onload={session.callback(PlayAction::Load)}>
                    <Button label="Empty board" help="Practise on new pieces. This game is kept." onclick={session.sender(PlayAction::NewPractice)} />
                </BoardImport>
                <p class="muted">{ "Or choose “Practise from here” in Position, or at any moment of a replay." }</p>
            </Fold>
        </>
    }
}
