pub mod cache;
pub mod data;
pub mod fit;
pub mod report;
pub mod tricks;
