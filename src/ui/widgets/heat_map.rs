//! A grid of values, shaded by how good they are.

use yew::prelude::*;

use super::button::Button;
use crate::text::brief;

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct HeatMapProps {
    /// What runs across and what runs down. The second may be empty.
    pub axes: [String; 2],
    pub ticks: [Vec<String>; 2],
    /// Column by column.
    pub values: Vec<Option<f64>>,
    /// What the values count.
    pub unit: AttrValue,
    /// The least values are the best, and get the strongest colour.
    pub is_fewer_better: bool,
    pub chosen: Option<usize>,
    pub onchoose: Callback<usize>,
}

#[component]
pub(in crate::ui) fn HeatMap(props: &HeatMapProps) -> Html {
    let [across, down] = &props.axes;
    let [columns, rows] = &props.ticks;
    let known = || props.values.iter().flatten().copied();
    let low = known().fold(f64::MAX, f64::min);
    let high = known().fold(f64::MIN, f64::max);
    let cell = |index: usize| {
        let Some(&Some(value)) = props.values.get(index) else { return html! { <td /> } };
        let from_worst = if props.is_fewer_better { high - value } else { value - low };
        html! {
            <td style={format!("--heat:{:.0}%", 100.0 * from_worst / (high - low).max(1e-9))}>
                <Button
                    label={brief(value)}
                    help="Choose this setting."
                    pressed={props.chosen == Some(index)}
                    onclick={props.onchoose.reform(move |()| index)}
                />
            </td>
        }
    };
    let has_rows = !down.is_empty();
    let directions = if has_rows { format!("{across} across, {down} down") } else { format!("{across} across") };
    html! {
        <div class="table-scroll">
            <table class="heat-map">
                <caption>{ format!("Mean {}: {directions}. Stronger colour is better.", props.unit) }</caption>
                <thead>
                    <tr>
                        if has_rows { <td /> }
                        for tick in columns { <th>{ tick }</th> }
                    </tr>
                </thead>
                <tbody>
                    for (row, tick) in rows.iter().enumerate() {
                        <tr>
                            if has_rows { <th>{ tick }</th> }
                            { for (0..columns.len()).map(|column| cell(column * rows.len() + row)) }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
