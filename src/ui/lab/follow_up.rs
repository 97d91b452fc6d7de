//! What can be done with a result's chosen row.

use yew::prelude::*;

use crate::agents::AgentSpec;
use crate::lab::Lineup;
use crate::session::lab::LabAction;
use crate::ui::agent_editor::SaveAs;
use crate::ui::widgets::{Button, Choice, Code, Commit, Look, MenuOption, TextField};

#[derive(PartialEq, Properties)]
pub(super) struct FollowUpProps {
    pub spec: AgentSpec,
    pub lineups: Vec<Lineup>,
    /// It is a setting that a sweep or a tune has found, other than the one that it began from.
    pub can_compare: bool,
    pub onaction: Callback<LabAction>,
}

#[component]
pub(super) fn FollowUp(props: &FollowUpProps) -> Html {
    let FollowUpProps { spec, lineups, can_compare, onaction } = props;
    let game = use_state(|| "0".to_owned());
    let opponent = use_state(|| 0_usize);
    let lineup = (*opponent).min(lineups.len().saturating_sub(1));
    let watch = LabAction::Watch { lineup, game: (*game).clone() };
    let typed = game.setter();
    let set_game = move |text| {
        typed.set(text);
        Ok(())
    };
    html! {
        <div class="lab-follow-up stack">
            <Code text={spec.label()} />
            <div class="row">
                { apply_button(onaction) }
                <Button
                    label="Watch its games"
                    help="Replay the game below in the arena, move for move."
                    onclick={onaction.reform(move |()| watch.clone())}
                />
                if *can_compare {
                    <Button
                        label="Compare with the start"
                        help="Test this setting on new games. That comparison's link shares the gain."
                        onclick={onaction.reform(|()| LabAction::CompareWithStart)}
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
                <SaveAs spec={spec.clone()} />
            </div>
        </div>
    }
}

pub(super) fn apply_button(onaction: &Callback<LabAction>) -> Html {
    html! {
        <Button
            label="Apply in the arena"
            help="Make a copy of your arena, with this in the seat of the same kind."
            look={Look::Primary}
            onclick={onaction.reform(|()| LabAction::ApplyInArena)}
        />
    }
}

fn opponents(lineup: &Lineup) -> String {
    let others = lineup.seats.iter().enumerate().filter(|(seat, _)| *seat != lineup.own_seat);
    others.map(|(_, seat)| seat.spec.label()).collect::<Vec<_>>().join(", ")
}
