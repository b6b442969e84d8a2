//! Challenges and packs while they are being written in the editor. A draft can be unfinished in any way.

mod challenge;
mod circuit;
mod form;
mod layer;
mod making;
mod pack;
mod reopening;
mod settings;
mod sketch;
mod task_kind;
mod wording;

pub use challenge::ChallengeDraft;
pub use layer::DraftLayer;
pub use making::{Status, Unfinished};
pub use pack::{ChapterDraft, PackDraft};
pub use settings::{Setting, SettingKey};
pub use task_kind::TaskKind;
