//! A teacher's side of a class.

mod answers;
mod class;
mod classes;
mod map;
pub mod paths;
mod pupils;
mod results;
mod review;
mod set;
mod settings;
mod share;
mod worksheet;
mod write;

pub use self::class::ClassPage;
pub use self::classes::ClassesPage;
pub use self::map::ProjectorPage;
pub use self::pupils::PupilsPage;
pub use self::results::ResultsPage;
pub use self::review::ReviewPage;
pub use self::set::SetPage;
pub use self::settings::SettingsPage;
pub use self::share::SharePage;
pub use self::worksheet::WorksheetPage;
pub use self::write::WritePage;
