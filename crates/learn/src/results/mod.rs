//! Pupils' results, the codes that carry them, and a class's table. `docs/result-codes.md` has the format.

mod bits;
mod code;
mod csv;
mod finding;
mod report;
mod subject;
mod table;
mod tries;

use vivarium_i18n::tr;

pub use finding::{Damaged, Found};
pub use report::{Mark, Report};
pub use subject::Subject;
pub use table::{ClassTable, Column, PupilAnswer, PupilRow};
pub use tries::Tries;

/// Says how many challenges a pupil has solved, and how many sets they have begun.
pub fn progress_summary(solved: usize, sets: usize, name: Option<&str>) -> String {
    match name {
        Some(name) => tr!("result-progress-by", solved, sets, name),
        None => tr!("result-progress", solved, sets),
    }
}
