//! Points over time, and the days that were played.

use leptos::prelude::*;
use model::progress::{Activity, HEATMAP_DAYS, PointsHistory};

use crate::ui::{Card, counted, grouped};

#[component]
pub fn PointsChart(history: PointsHistory) -> impl IntoView {
    let PointsHistory { totals, since } = history;
    let (peak, now) = (totals.iter().copied().max().unwrap_or(0), totals.last().copied().unwrap_or(0));
    let (width, height) = (totals.len().max(2) - 1, peak.max(1));
    let line: String = totals.iter().enumerate().map(|(step, total)| format!("{step},{} ", height - total)).collect();
    let description = format!("From 0 on {since} to {} now. The highest was {}.", grouped(now), grouped(peak));
    view! {
        <Card title="Points, answer by answer">
            <small>{format!("Highest: {}", grouped(peak))}</small>
            <svg
                class="chart"
                role="img"
                aria-label=description
                viewBox=format!("0 0 {width} {height}")
                preserveAspectRatio="none"
            >
                <polygon points=format!("{line}{width},{height}") />
                <polyline points=line />
            </svg>
            <small class="bar">
                <span>{since}</span>
                <span>"Now"</span>
            </small>
        </Card>
    }
}

#[component]
pub fn Heatmap(activity: Activity) -> impl IntoView {
    let Activity { answers, first_weekday, since } = activity;
    let played = answers.iter().filter(|&&count| count > 0).count() as i64;
    let summary = format!("{} on {}", counted(answers.iter().sum(), "answer"), counted(played, "day"));
    // A busier day is a bigger square, as well as a darker one.
    let day = move |(day, count): (usize, i64)| {
        let level = [1, 3, 6, 12].into_iter().filter(|&least| count >= least).count();
        view! { <i data-level=level style=(day == 0).then(|| format!("grid-row:{}", first_weekday + 1))></i> }
    };
    view! {
        <Card title=format!("The last {HEATMAP_DAYS} days")>
            <small>{summary.clone()}</small>
            <div class="heatmap" role="img" aria-label=summary>
                {answers.into_iter().enumerate().map(day).collect_view()}
            </div>
            <small class="bar">
                <span>{since}</span>
                <span>"Today"</span>
            </small>
        </Card>
    }
}
