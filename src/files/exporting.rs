//! Exports the board, or its population graph, as a file.

use std::path::PathBuf;

use bevy::prelude::In;
use vivarium_core::Notes;
use vivarium_session::jobs::{ExportBoard, ListPopulations};

use super::{FileParams, PageError};
use crate::{editing::Editor, prelude::*};

const LONGEST_STEM: usize = 60;

impl FileParams<'_> {
    pub(super) fn export(
        &mut self,
        output: Output,
        mut path: Option<PathBuf>,
        last_graphed: u128,
        editor: &mut Editor,
    ) -> Result<(), Busy> {
        self.files.show(None);
        let project = editor.project()?;
        let deliver = move |In(file): In<Result<_, SessionError>>, mut params: FileParams, editor: Editor| match file {
            Ok(file) => {
                let delivery =
                    params.storage.deliver(path.take(), file_name_for(&editor.history.metadata.notes, output), file);
                params.files.deliveries.push((Some(Page::Save), delivery));
            }
            Err(error) => {
                let alternative = match (&error, output) {
                    (SessionError::Format(limit), Output::Board(export)) => {
                        export.alternative(limit, editor.board.status().topology)
                    }
                    _ => None,
                };
                params.files.page = Some(Page::Save);
                params.files.error =
                    Some(PageError { text: tr!("files-not-saved", error = error.to_string()), alternative });
            }
        };
        match output {
            Output::Graph => editor.start_job(
                tr!("files-saving"),
                project.map(|project| ListPopulations { project, last: last_graphed }),
                deliver,
            ),
            Output::Board(export) => {
                editor.start_job(tr!("files-saving"), project.map(|project| ExportBoard { project, export }), deliver)
            }
        }
        Ok(())
    }
}

/// Returns a prefix and a title as a file's name, without the extension.
pub(crate) fn file_stem(prefix: &str, title: &str) -> String {
    stem_of(&format!("{prefix} {title}"))
}

/// Joins the words of a title with hyphens.
fn stem_of(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-").chars().take(LONGEST_STEM).collect()
}

/// Returns a file name that is safe on any system, whatever the board is called.
pub(crate) fn file_name_for(notes: &Notes, output: Output) -> String {
    let name = notes.name.as_deref().unwrap_or_default().to_lowercase();
    let stem = Some(stem_of(&name)).filter(|stem| !stem.is_empty()).unwrap_or("board".into());
    match output {
        Output::Board(export) if is_windows_device(&stem) => format!("{stem}-board.{}", export.extension()),
        Output::Board(export) => format!("{stem}.{}", export.extension()),
        Output::Graph => format!("{stem}-population.csv"),
    }
}

/// Unlike `vivarium_fs::is_device`, this applies on every platform, since the file may be sent to Windows.
fn is_windows_device(stem: &str) -> bool {
    matches!(stem, "aux" | "con" | "nul" | "prn") || matches!(stem.strip_suffix(char::is_numeric), Some("com" | "lpt"))
}
