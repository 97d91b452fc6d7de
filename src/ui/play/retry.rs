//! The bar above a practice that tries a reviewed move again.

use yew::prelude::*;

use crate::session::play::PlayAction;
use crate::ui::shell::use_session;
use crate::ui::widgets::Button;

#[component]
pub(super) fn RetryBar() -> Html {
    let session = use_session();
    let app = session.app();
    let Some(retry) = app.play().retry() else { return Html::default() };
    html! {
        <div class={classes!("play-retry", retry.grade().map(|grade| format!("grade-{grade}")))} data-testid="retry">
            <b>{ format!("Retrying move {}", retry.number()) }</b>
            <Button label="Back to review" help="Return to the review. This practice is kept." onclick={session.sender(PlayAction::BackToReview)} />
            <p role="status">{ retry.verdict() }</p>
        </div>
    }
}
