//! The question that comes before a figure, and then how the reader's guess fared.

use yew::prelude::*;

use crate::session::learn::{Guess, LearnAction, Question};
use crate::ui::shell::Session;
use crate::ui::widgets::{Button, Look};

pub(super) fn ask(session: &Session, question: &Question, onguess: &Callback<()>) -> Html {
    let guess = |guess: Guess| {
        let (send, onguess) = (session.sender(LearnAction::Guess(guess)), onguess.clone());
        Callback::from(move |()| {
            onguess.emit(());
            send.emit(());
        })
    };
    html! {
        <div class="lesson-question" role="group" aria-label="Your prediction">
            <p class="eyebrow">{ "Predict first" }</p>
            <h2>{ question.text }</h2>
            for (index, &option) in question.options.iter().enumerate() {
                <Button label={option} help="Make this your guess, and open the figure." onclick={guess(Guess::Option(index))} />
            }
            <Button label="Just show me" help="Open the figure without a guess." look={Look::Quiet} onclick={guess(Guess::Skipped)} />
        </div>
    }
}

pub(super) fn verdict(question: &Question, guess: Guess, answer: Option<usize>) -> Html {
    let guessed = match guess {
        Guess::Option(index) => question.options.get(index),
        Guess::Skipped => None,
    };
    let (state, words) = match (guessed, answer.map(|answer| question.options[answer])) {
        (Some(guessed), None) => ("open", format!("You said “{guessed}”. {}", question.until_known)),
        (None, None) => ("open", question.until_known.to_owned()),
        (Some(&guessed), Some(answer)) if guessed == answer => ("right", format!("You were right: “{answer}”.")),
        (Some(guessed), Some(answer)) => ("told", format!("You said “{guessed}”, but the answer is “{answer}”.")),
        (None, Some(answer)) => ("told", format!("The answer is “{answer}”.")),
    };
    html! {
        <div class="prediction" data-testid="prediction" data-state={state}>
            <small>{ question.text }</small>
            <p role="status">{ words }</p>
        </div>
    }
}
