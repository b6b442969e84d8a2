//! The job that turns a board into a file.

use serde::{Deserialize, Serialize};
use vivarium_core::formats::{FormatLimit, ImageStyle, Limited};
use vivarium_core::{Blob, Engine, Format, Project, Topology};

use super::{GoOn, Job};
use crate::{SessionError, labels::labelled_for_file};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Export {
    Project,
    Pattern(Format),
    Png(ImageStyle),
    /// An animation, with the number of generations to run.
    Gif(ImageStyle, u32),
}

impl Export {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Project => "json",
            Self::Pattern(format) => format.extension(),
            Self::Png(_) => "png",
            Self::Gif(..) => "gif",
        }
    }

    /// Returns the export to try when a board exceeds a limit of this one.
    pub fn alternative(self, limit: &FormatLimit, topology: Topology) -> Option<Self> {
        let Self::Pattern(format) = self else { return None };
        Some(limit.alternative(format, topology).map_or(Self::Project, Self::Pattern))
    }
}

/// Makes a file of a board.
#[derive(Clone, Serialize, Deserialize)]
pub struct ExportBoard {
    pub project: Project,
    pub export: Export,
}

impl Job for ExportBoard {
    type Output = Blob;

    fn run(self, memory: u64, go_on: GoOn<'_>) -> Result<Self::Output, SessionError> {
        let (Self { project, export }, mut file) = (self, Vec::new());
        let now = || project.load(&project.now, memory);
        match export {
            Export::Project => project.write(memory, &mut file),
            Export::Pattern(format) => {
                labelled_for_file(project.clone(), memory)?.document(memory)?.write(format, memory, &mut file)
            }
            Export::Png(style) => style.write_png(&mut *now()?, &mut file),
            Export::Gif(style, generations) => {
                let out = &mut Limited::new(&mut file, "gif");
                style.write_gif(&mut *now()?, generations, &mut Engine::new(1), out, go_on)
            }
        }?;
        Ok(file.as_slice().into())
    }
}
