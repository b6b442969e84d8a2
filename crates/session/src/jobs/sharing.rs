//! Jobs that turn a board into text for the clipboard, and show what would be shared.

use serde::{Deserialize, Serialize};
use vivarium_core::formats::{Thumbnail, share};
use vivarium_core::{Document, Format, Project};
use vivarium_i18n::in_english;

use super::{GoOn, Identify, Job, Selection, cropping::THUMBNAIL_SIDE, is_small};
use crate::{SessionError, labels::labelled_for_file};

/// Writes a selection, or else the whole board, as RLE. With no live cells it fails, so that the clipboard keeps what
/// it has.
#[derive(Clone, Serialize, Deserialize)]
pub struct CopyCells {
    pub project: Project,
    pub selection: Option<Selection>,
}

impl Job for CopyCells {
    type Output = String;

    fn run(self, memory: u64, _: GoOn<'_>) -> Result<Self::Output, SessionError> {
        let (document, format, if_empty): (Document, _, _) = match self.selection {
            Some(selection) => {
                let alone = selection.alone(&self.project, memory)?;
                // Plain RLE would lose an odd generation's parity, a rule's file, and which way triangles point.
                let rule = &self.project.automaton;
                let is_plain = alone.generation() == 0 && rule.rule_file().is_none() && !rule.is_triangular();
                (alone.into(), if is_plain { Format::PlainRle } else { Format::Rle }, SessionError::EmptySelection)
            }
            None => (labelled_for_file(self.project, memory)?.document(memory)?, Format::Rle, SessionError::EmptyBoard),
        };
        if document.bounds().is_none() {
            return Err(if_empty);
        }
        let mut text = Vec::new();
        document.write(format, memory, &mut text)?;
        Ok(String::from_utf8_lossy(&text).into())
    }

    fn is_light(&self) -> bool {
        is_small(&self.project)
    }
}

/// Makes the code that stands for a board in a link.
#[derive(Clone, Serialize, Deserialize)]
pub struct MakeLink {
    pub project: Project,
}

impl Job for MakeLink {
    type Output = String;

    fn run(self, memory: u64, _: GoOn<'_>) -> Result<Self::Output, SessionError> {
        Ok(share::encode(&labelled_for_file(self.project, memory)?, memory)?)
    }

    fn is_light(&self) -> bool {
        is_small(&self.project)
    }
}

/// Writes a board for a forum: its RLE in a code block, and what it turns out to be, in English.
#[derive(Clone, Serialize, Deserialize)]
pub struct MakePost {
    pub project: Project,
}

#[derive(Serialize, Deserialize)]
pub struct Post {
    pub text: String,
    /// The code for a link, unless the board is too large for one.
    pub link: Option<String>,
}

impl Job for MakePost {
    type Output = Post;

    fn run(self, memory: u64, go_on: GoOn<'_>) -> Result<Self::Output, SessionError> {
        let Self { project } = self;
        let rle = CopyCells { project: project.clone(), selection: None }.run(memory, go_on)?;
        let identity = in_english(|| Identify { project: project.clone(), part: None }.run(memory, go_on))?;
        let apgcode = identity.apgcode.iter().map(|apgcode| format!(" Its apgcode is {apgcode}.")).collect::<String>();
        // A closing tag in the player's notes would end the block, and what follows it would be read as markup.
        let block = rle.trim_end().replace("[/", "[ /");
        let text = in_english(|| format!("[code]\n{block}\n[/code]\n{identity}{apgcode}\n"));
        Ok(Post { text, link: MakeLink { project }.run(memory, go_on).ok() })
    }
}

/// Pictures a board's present cells, and counts them.
#[derive(Clone, Serialize, Deserialize)]
pub struct PreviewBoard {
    pub project: Project,
}

impl Job for PreviewBoard {
    type Output = (Thumbnail, u128);
    const IS_ESSENTIAL: bool = false;

    fn run(self, memory: u64, _: GoOn<'_>) -> Result<Self::Output, SessionError> {
        let mut document = self.project.document(memory)?;
        Ok((Thumbnail::of(&mut document, THUMBNAIL_SIDE), document.population().saturated()))
    }

    fn is_light(&self) -> bool {
        is_small(&self.project)
    }
}
