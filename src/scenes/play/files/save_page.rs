//! The page for saving or sharing the board: as a file, as text or as a link.

use std::path::Path;

use vivarium_core::Format;
use vivarium_core::formats::{Caveat, ImageStyle};
use vivarium_session::jobs::Export;

use super::share_form::ShareForm;
use crate::platform::{self, Storage};
use crate::scenes::{parts::SiteForm, prelude::*};
use crate::{files::file_name_for, study::Study};

const USUAL_GENERATIONS: u32 = 60;
const LARGEST_CELL: u64 = 256;
/// From this width, there are three formats to a row rather than two.
const THREE_ACROSS: f32 = 290.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Project,
    Pattern(Format),
    Png,
    Gif,
    Graph,
}

impl Kind {
    const ALL: [Self; 9] = [
        Self::Project,
        Self::Pattern(Format::Rle),
        Self::Pattern(Format::PlainRle),
        Self::Pattern(Format::Macrocell),
        Self::Pattern(Format::Plaintext),
        Self::Pattern(Format::Life106),
        Self::Png,
        Self::Gif,
        Self::Graph,
    ];

    fn name_and_purpose(self) -> (&'static str, &'static str) {
        match self {
            Self::Project => (tr!("files-project"), tr!("files-project-note")),
            Self::Pattern(Format::Rle) => ("RLE", tr!("files-rle-note")),
            Self::Pattern(Format::PlainRle) => (tr!("files-plain-rle"), tr!("files-plain-rle-note")),
            Self::Pattern(Format::Macrocell) => ("Macrocell", tr!("files-macrocell-note")),
            Self::Pattern(Format::Plaintext) => ("Plaintext", tr!("files-plaintext-note")),
            Self::Pattern(Format::Life106) => ("Life 1.06", tr!("files-life-106-note")),
            Self::Png => ("PNG", tr!("files-png-note")),
            Self::Gif => ("GIF", tr!("files-gif-note")),
            Self::Graph => (tr!("files-graph-csv"), tr!("files-graph-csv-note")),
        }
    }

    fn has_extension(self, typed: &str) -> bool {
        let is = |extension: &str| extension.eq_ignore_ascii_case(typed);
        match self {
            Self::Project => is("json"),
            Self::Pattern(format) => is(format.extension()) || format == Format::Life106 && is("life"),
            Self::Png => is("png"),
            Self::Gif => is("gif"),
            Self::Graph => is("csv"),
        }
    }
}

#[derive(Default)]
pub(super) struct SaveForm {
    kind: Kind,
    name: Field,
    cell_size: Field,
    longest_side: Field,
    generations: Field,
    path: Field,
    /// What the offered path is named for. A format that follows from a typed path leaves this, and so the path, alone.
    named_for: Option<Output>,
    share: ShareForm,
    site: SiteForm,
}

impl SaveForm {
    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, storage: &Storage, study: &Study, actions: &mut Vec<Action>) {
        let name = shown.history.metadata.notes.name.as_deref().unwrap_or_default();
        if self.name.words().show(ui, tr!("files-board-name"), name, ui.available_width()).changed() {
            actions.push(FileAction::Rename(self.name.text.clone()).into());
        }
        self.kinds(ui, actions);
        if let Kind::Pattern(format) = self.kind
            && let Some(Caveat { words, better }) = caveat(format, shown)
        {
            widgets::callout(ui, icons::WARNING, shown.palette().warning, |ui| {
                ui.label(format!("{}.", text::capitalised(&words)));
                self.offer(ui, Some(Export::Pattern(better)));
            });
        }
        match self.output(ui, shown) {
            Ok(output) if platform::HAS_PATHS => {
                self.destination(ui, output, storage.downloads(), shown, actions);
            }
            Ok(output) => {
                let download = ActionButton::new(FileAction::Export(output, None)).label(tr!("files-download"));
                download.primary("", shown.palette()).width(ui.available_width()).show(ui, actions);
            }
            Err(message) => _ = widgets::error(ui, &message),
        }

        self.share.show(ui, shown, study, actions);
        if let Some(Caveat { words, .. }) = caveat(Format::Rle, shown) {
            ui.label(text::quiet(tr!("files-as-rle", caveat = words)));
        }
        self.site.show(ui, shown, actions);
    }

    /// Shows a button that switches to a format with enough room.
    pub fn offer(&mut self, ui: &mut Ui, export: Option<Export>) {
        let kind = match export {
            Some(Export::Pattern(format)) => Kind::Pattern(format),
            Some(_) => Kind::Project,
            None => return,
        };
        let (format, _) = kind.name_and_purpose();
        if ActionButton::local(tr!("files-use-instead", format)).show_local(ui).clicked() {
            self.choose(kind);
        }
    }

    /// Chooses a format, and offers a new path with that format's extension.
    fn choose(&mut self, kind: Kind) {
        if std::mem::replace(&mut self.kind, kind) != kind {
            self.path = Field::default();
            self.named_for = None;
        }
    }

    /// Switches to the format of the path's extension, so that a file's format always matches its name.
    fn follow_extension(&mut self, path: &Path) {
        let is_named = |kind: Kind| path.extension().is_some_and(|typed| kind.has_extension(&typed.to_string_lossy()));
        if !is_named(self.kind) {
            self.kind = Kind::ALL.into_iter().find(|&kind| is_named(kind)).unwrap_or(self.kind);
        }
    }

    fn kinds(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        section(ui, tr!("files-format"));
        let across = if ui.available_width() >= THREE_ACROSS { 3 } else { 2 };
        let width = share_of_row(ui, across);
        for row in Kind::ALL.chunks(across) {
            ui.horizontal(|ui| {
                ui.spacing_mut().button_padding.x = 2.0;
                for &kind in row {
                    let (name, _) = kind.name_and_purpose();
                    if ActionButton::local(name).selected(self.kind == kind).width(width).show(ui, actions).clicked() {
                        self.choose(kind);
                    }
                }
            });
        }
        let (_, purpose) = self.kind.name_and_purpose();
        ui.label(text::quiet(purpose));
    }

    fn output(&mut self, ui: &mut Ui, shown: &UiState) -> Result<Output, String> {
        Ok(Output::Board(match self.kind {
            Kind::Graph => return Ok(Output::Graph),
            Kind::Project => Export::Project,
            Kind::Pattern(format) => Export::Pattern(format),
            Kind::Png => Export::Png(self.style(ui, shown)?),
            Kind::Gif => {
                let style = self.style(ui, shown)?;
                Export::Gif(style, self.generations.whole_number(1..=ImageStyle::MOST_GENERATIONS.into())? as u32)
            }
        }))
    }

    fn style(&mut self, ui: &mut Ui, shown: &UiState) -> Result<ImageStyle, String> {
        let moves = self.kind == Kind::Gif;
        let (usual, width) = (ImageStyle::default(), share_of_row(ui, 2 + usize::from(moves)));
        ui.horizontal_top(|ui| {
            self.cell_size.show(ui, tr!("files-pixels-a-cell"), usual.cell_size, width);
            self.longest_side.show(ui, tr!("files-longest-side"), usual.longest_side, width);
            if moves {
                self.generations.show(ui, tr!("files-generations"), USUAL_GENERATIONS, width);
            }
        });
        let (colours, sides) = (&shown.palette().board, ImageStyle::LONGEST_SIDES);
        let [dead, alive] = [colours.dead, colours.alive].map(|colour| [colour.r(), colour.g(), colour.b()]);
        let cell_size = self.cell_size.whole_number(1..=LARGEST_CELL)? as u32;
        let longest_side = self.longest_side.whole_number((*sides.start()).into()..=(*sides.end()).into())? as u32;
        Ok(ImageStyle { dead, alive, cell_size, longest_side })
    }

    fn destination(&mut self, ui: &mut Ui, output: Output, folder: &Path, shown: &UiState, actions: &mut Vec<Action>) {
        let usual = folder.join(file_name_for(&shown.history.metadata.notes, *self.named_for.get_or_insert(output)));
        self.path.long().show(ui, tr!("files-save-to"), usual.display(), ui.available_width());
        let path = folder.join(platform::typed_path(&self.path.text));
        let half = share_of_row(ui, 2);
        let kind = self.kind;
        self.follow_extension(&path);
        let has_name = path.file_name().is_some() && !path.is_dir();
        let is_taken = path.is_file();
        let save: Action = FileAction::Export(output, Some(path)).into();
        // Enter alone never writes over a file.
        if self.path.is_submitted() && self.kind == kind && has_name && !is_taken {
            actions.push(save.clone());
        }
        ui.horizontal(|ui| {
            let button = ActionButton::new(save).label(if is_taken {
                tr!("files-replace-file")
            } else {
                tr!("files-save-file")
            });
            button.primary("", shown.palette()).enabled(has_name).width(half).show(ui, actions);
            ActionButton::new(FileAction::Export(output, None))
                .label(tr!("files-choose-where"))
                .width(half)
                .show(ui, actions);
        });
    }
}

fn caveat(format: Format, shown: &UiState) -> Option<Caveat> {
    let status = shown.board.status();
    format.caveat(shown.board.rule(), status.topology, status.live.map(Into::into))
}
