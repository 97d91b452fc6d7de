//! One experiment worth trying, and the way back from any change.

use yew::prelude::*;

use crate::session::arena::ArenaAction;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Look, UndoButtons};

#[derive(PartialEq, Properties)]
pub(super) struct SuggestionProps {
    /// A suggestion has moved a slider, so its forecast should come into view.
    pub ontry: Callback<()>,
}

#[component]
pub(super) fn Suggestion(props: &SuggestionProps) -> Html {
    let session = use_session();
    let app = session.app();
    let arena = app.arena().shown();
    let is_trying = arena.trying().is_some();
    let question = arena.trying().map(str::to_owned).or_else(|| arena.suggested_question());
    let try_it = {
        let (session, ontry) = (session.clone(), props.ontry.clone());
        move |()| {
            session.send(ArenaAction::TrySuggestion);
            let has_forecast = session.app().arena().shown().forecast().is_some();
            if has_forecast {
                ontry.emit(());
            }
        }
    };
    html! {
        <section class="suggestion" aria-label="Something to try" data-testid="suggestion">
            <p>
                <span class="eyebrow">{ if is_trying { "You are trying" } else { "Try this" } }</span>
                { question.as_deref().unwrap_or("Move a slider, or choose another contest.") }
            </p>
            <div class="row">
                if question.is_some() && !is_trying {
                    <Button label="Try it" help="Make this change. Undo takes it back." look={Look::Primary} onclick={try_it} />
                }
                if question.is_some() {
                    <Button
                        label="Another idea"
                        help="Suggest something else."
                        look={Look::Quiet}
                        onclick={session.sender(ArenaAction::NextSuggestion)}
                    />
                }
                <UndoButtons steps={arena.next_steps()} ontravel={session.callback(ArenaAction::Travel)} hides_idle=true />
            </div>
        </section>
    }
}
