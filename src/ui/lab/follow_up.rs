//! What can be done with a result's chosen row, or with the table that it trained.

use yew::prelude::*;

use crate::formats::brain;
use crate::lab::Lineup;
use crate::session::lab::{Kind, LabAction};
use crate::ui::agent_editor::SaveAs;
use crate::ui::browser;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Choice, Code, Commit, Look, MenuOption, TextField};

#[component]
pub(super) fn FollowUp() -> Html {
    let session = use_session();
    let game = use_state(|| "0".to_owned());
    let opponent = use_state(|| 0_usize);
    let app = session.app();
    let Some(run) = app.lab().run() else { return Html::default() };
    let apply = html! {
        <Button
            label="Apply in the arena"
            help="Make a copy of your arena, with this in the seat of the same kind."
            look={Look::Primary}
            onclick={session.sender(LabAction::ApplyInArena)}
        />
    };
    if let Some(named) = run.table(app.storage()) {
        let export = move |()| browser::download(&named.name, &brain::write(&named.table));
        return html! {
            <div class="follow-up row">{ apply }<Button label="Export table" help="Save the table as a file." onclick={export} /></div>
        };
    }
    let Some(agent) = run.chosen_row().and_then(|row| run.report().agent(row)) else {
        return html! {
            if run.report().counted.is_some() {
                <p class="muted">{ "Choose a point or a row to apply it, save it or watch its games." }</p>
            }
        };
    };

    let lineups = run.chosen_lineups();
    let lineup = (*opponent).min(lineups.len().saturating_sub(1));
    let is_start = run.form().agents().all(|(_, spec)| *spec == agent.spec);
    let set_game = {
        let game = game.clone();
        move |text| {
            game.set(text);
            Ok(())
        }
    };
    html! {
        <div class="follow-up stack">
            <Code text={agent.spec.label()} />
            <div class="row">
                { apply }
                <Button
                    label="Watch its games"
                    help="Replay the game below in the arena, move for move."
                    onclick={session.sender(LabAction::Watch { lineup, game: (*game).clone() })}
                />
                if matches!(run.form().kind(), Kind::Sweep | Kind::Tune) {
                    <Button
                        label="Compare with the start"
                        help="Test this setting on new games. That comparison's link shares the gain."
                        disabled={is_start}
                        onclick={session.sender(LabAction::CompareWithStart)}
                    />
                }
            </div>
            <div class="controls side-by-side">
                if lineups.len() > 1 {
                    <Choice
                        label="Against"
                        help="Whose bouts with it to watch."
                        options={MenuOption::list(lineups.iter().map(opponents))}
                        chosen={lineup}
                        onchoose={move |index| opponent.set(index)}
                    />
                }
                <TextField label="Game" help="Which game to watch, from 0." value={(*game).clone()} commit={Commit::AsTyped} oncommit={set_game} />
                <SaveAs spec={agent.spec.clone()} />
            </div>
        </div>
    }
}

fn opponents(lineup: &Lineup) -> String {
    let others = lineup.seats.iter().enumerate().filter(|(seat, _)| *seat != lineup.own_seat);
    others.map(|(_, seat)| seat.spec.label()).collect::<Vec<_>>().join(", ")
}
