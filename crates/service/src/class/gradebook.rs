//! Every pupil's marks, as a spreadsheet.

use model::ClassId;
use model::assignment::Standing;
use model::report::Tally;
use paper::Cell;

use super::assignment::Assignment;
use super::standings::Standings;
use super::{Class, seats};
use crate::{Caller, Download, Result, Service};

impl Service {
    /// A row for each pupil. Each assignment, oldest first, has a column for its mark and one for its status.
    pub async fn gradebook(&self, caller: &Caller, class: &ClassId) -> Result<Download> {
        let conn = &mut self.db.read().await?;
        let class = Class::taught(conn, caller, class).await?;
        let standings = Standings::read(conn, &class.id, None).await?;
        let assignments = Assignment::all(conn, &class.id).await?.into_iter().rev();
        let assignments: Vec<_> = assignments
            .filter_map(|each| Some((each.daily_date().unwrap_or(class.clock(each.due()?).date()), each)))
            .collect();

        let titles = assignments.iter().map(|(due, assignment)| format!("{} ({due})", assignment.title));
        let columns = titles.flat_map(|title| [format!("{title} %"), format!("{title} status")]);
        let header = ["Name", "Nickname", "Average %"].map(String::from).into_iter().chain(columns).map(Cell::Text);
        let number = |number: Option<i64>| number.map_or(Cell::Empty, Cell::Number);
        let rows = seats::present(conn, &class.id).await?.into_iter().map(|seat| {
            let all: Vec<Standing> =
                assignments.iter().map(|(_, assignment)| standings.of(assignment, &seat.id)).collect();
            let average: Tally = all.iter().filter_map(|each| each.percent).map(|count| Tally { count, of: 100 }).sum();
            let names = [seat.name, seat.nickname].map(|name| name.map_or(Cell::Empty, Cell::Text));
            let marks = all.iter().flat_map(|each| [number(each.percent), Cell::Text(each.status())]);
            names.into_iter().chain([number(average.percent())]).chain(marks).collect()
        });
        let bytes = paper::spreadsheet([header.collect()].into_iter().chain(rows))?;
        Ok(Download { name: format!("{} gradebook.csv", class.name()), bytes })
    }
}
