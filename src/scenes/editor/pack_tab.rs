//! The editor's tab for arranging challenges into a pack, sharing it, and opening another.

use bevy_egui::egui::{Atom, Button, WidgetInfo, WidgetType, vec2};
use vivarium_learn::{ChallengeDraft, Pack, PackDraft, Status, challenges_page};
use vivarium_session::records::{Drafts, Packs};

use super::{Selection, changes::text_field};
use crate::files::{file_stem, link};
use crate::scenes::{parts::SiteForm, prelude::*};

/// Gives the Action that shares a pack, or the reason why it cannot be shared in that way.
type Sharing<'a> = &'a dyn Fn(Pack) -> Result<Action, String>;

#[derive(Default)]
pub(super) struct PackTab {
    title: Field,
    chapter: Field,
    summary: Field,
    site: SiteForm,
    /// Why the pack could not be shared, until it is next tried.
    error: Option<String>,
    /// The id and the title of each opened pack that has no draft, as they were read when their menu was opened.
    opened: Vec<(String, String)>,
}

impl PackTab {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shown: &UiState,
        (pack, draft, selection): (&PackDraft, &ChallengeDraft, &Selection),
        stored: (&Drafts, &Packs),
        actions: &mut Vec<Action>,
    ) {
        ui.add_space(4.0);
        text_field(ui, &mut self.title, (tr!("editor-pack-title"), &pack.title), DraftText::PackTitle, actions);
        for chapter in &pack.chapters {
            if pack.chapters.len() > 1 {
                ui.label(text::quiet(&chapter.title));
            }
            for challenge in &chapter.challenges {
                row(
                    ui,
                    shown.palette(),
                    challenge,
                    (selection.status(&challenge.id), challenge.id == draft.id),
                    actions,
                );
                if challenge.id == draft.id {
                    arranging(ui, pack, draft, actions);
                }
            }
        }
        let add = ActionButton::new(DraftAction::AddChallenge { is_copy: false }).label(tr!("editor-add"));
        add.width(ui.available_width()).show(ui, actions);

        let is_ready = pack.challenges().all(|it| matches!(selection.status(&it.id), Some(Status::Ready)));
        self.sharing(ui, shown, (pack, is_ready), actions);
        self.chapter(ui, pack, draft, actions);
        self.others(ui, pack, stored, actions);
    }

    fn sharing(
        &mut self,
        ui: &mut Ui,
        shown: &UiState,
        (draft, is_ready): (&PackDraft, bool),
        actions: &mut Vec<Action>,
    ) {
        section(ui, tr!("editor-share"));
        if !is_ready {
            ui.label(text::quiet(tr!("editor-solve-first")));
        }
        let site = shown.settings.site_address();
        let name = file_stem("pack", &draft.shown_title());
        let half = share_of_row(ui, 2);
        let copy_link = |pack: Pack| match link::of_pack(&pack) {
            Ok(link) => {
                Ok(SystemAction::CopyText(link::address(site.as_deref(), link), tr!("desk-copied-link")).into())
            }
            Err(error) => Err(error.to_string()),
        };
        let print = |pack: Pack| {
            let page = challenges_page(&pack, &Vec::from_iter(pack.challenges().map(|(_, challenge)| challenge)));
            Ok(SystemAction::Print(name.clone(), page).into())
        };
        let ways: [(&str, Sharing); 5] = [
            (tr!("desk-copy-link"), &copy_link),
            (tr!("desk-projector"), &|pack| Ok(ClassAction::Project(Handout::Pack(pack.into())).into())),
            (tr!("editor-save"), &|pack| Ok(SystemAction::SaveText(format!("{name}.ron"), pack.text).into())),
            (tr!("editor-print"), &print),
            (tr!("editor-play"), &|pack| Ok(ChallengeAction::PlayPack(pack.text).into())),
        ];
        ui.horizontal_wrapped(|ui| {
            for (label, way) in ways {
                let button = ActionButton::local(label).width(half).enabled(is_ready);
                let button = if label == ways[0].0 { button.copies() } else { button };
                button.show_lazy(ui, actions, || {
                    let action = draft.to_pack().map_err(|unfinished| unfinished.cause).and_then(way);
                    self.error = action.as_ref().err().cloned();
                    action.ok()
                });
            }
        });
        if let Some(error) = &self.error {
            widgets::error(ui, error);
        }
        self.site.show(ui, shown, actions);
    }

    fn chapter(&mut self, ui: &mut Ui, pack: &PackDraft, draft: &ChallengeDraft, actions: &mut Vec<Action>) {
        let Some(chapter) = pack.chapters.iter().find(|it| it.challenges.iter().any(|it| it.id == draft.id)) else {
            return;
        };
        section(ui, tr!("editor-chapter"));
        text_field(
            ui,
            &mut self.chapter,
            (tr!("editor-chapter-title"), &chapter.title),
            DraftText::ChapterTitle,
            actions,
        );
        text_field(
            ui,
            &mut self.summary,
            (tr!("editor-chapter-summary"), &chapter.summary),
            DraftText::ChapterSummary,
            actions,
        );
        if pack.challenges().next().is_some_and(|first| first.id != draft.id) {
            let starts = chapter.challenges[0].id == draft.id;
            checkbox(ui, tr!("editor-starts-chapter"), starts, DraftChange::StartsChapter(!starts), actions);
        }
    }

    /// Offers the other drafts, and every pack that can be played.
    fn others(
        &mut self,
        ui: &mut Ui,
        current: &PackDraft,
        (drafts, packs): (&Drafts, &Packs),
        actions: &mut Vec<Action>,
    ) {
        section(ui, tr!("editor-others"));
        let button = ActionButton::local(tr!("editor-open-other")).width(ui.available_width()).show(ui, actions);
        if button.clicked() {
            let title = |id: &String, text: &String| Pack::read(text.as_bytes()).map_or(id.clone(), |pack| pack.title);
            let opened = packs.packs.iter().filter(|(id, _)| drafts.get(id).is_none());
            self.opened = opened.map(|(id, text)| (id.clone(), title(id, text))).collect();
        }
        let choice = |(id, title): (String, String)| {
            ActionButton::new(DraftAction::OpenDraft(id)).label(text::cut_short(&title, 32))
        };
        widgets::menu(&button, |ui| {
            let own = drafts.packs.iter().rev().filter(|it| it.id != current.id);
            widgets::menu_items(ui, own.map(|it| choice((it.id.clone(), it.shown_title()))), actions);
            ui.label(text::quiet(tr!("course-shows-solutions")));
            let built_in = (Pack::built_in().id.clone(), tr!("editor-copy-built-in").into());
            widgets::menu_items(ui, self.opened.iter().cloned().chain([built_in]).map(choice), actions);
        });
        let buttons =
            [(DraftAction::NewDraft, tr!("editor-new-pack")), (DraftAction::DeleteDraft, tr!("editor-delete-pack"))];
        widgets::button_row(ui, buttons.map(|(action, label)| ActionButton::new(action).label(label)), actions);
    }
}

fn row(
    ui: &mut Ui,
    palette: &Palette,
    challenge: &ChallengeDraft,
    (status, is_chosen): (Option<&Status>, bool),
    actions: &mut Vec<Action>,
) {
    let title = challenge.shown_title();
    let (icon, colour, label) = match status {
        Some(Status::Ready) => (icons::CHECK_CIRCLE, palette.accent, tr!("editor-row-ready", title)),
        Some(Status::Broken(_)) => (icons::WARNING, palette.warning, tr!("editor-row-broken", title)),
        _ => (icons::CIRCLE, palette.quiet_text, tr!("editor-row-unsolved", title)),
    };
    let button = Button::new((RichText::new(icon).size(17.0).color(colour), title, Atom::grow())).truncate();
    let response = ui.add(button.selected(is_chosen).min_size(vec2(ui.available_width(), control_height(ui))));
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, &label));
    widgets::mark_if_selected(ui, &response, is_chosen);
    widgets::send_on_click(response, DraftAction::EditChallenge(challenge.id.clone()), actions);
}

/// Shows the buttons that move, copy and remove the chosen challenge.
fn arranging(ui: &mut Ui, pack: &PackDraft, draft: &ChallengeDraft, actions: &mut Vec<Action>) {
    let is = |end: Option<&ChallengeDraft>| end.is_some_and(|it| it.id == draft.id);
    let (is_first, is_last) = (is(pack.challenges().next()), is(pack.challenges().last()));
    // They keep their ids as they move down the list, and so the focus.
    ui.scope_builder(egui::UiBuilder::new().id(egui::Id::new("arranging")), |ui| {
        let buttons = [
            ActionButton::new(DraftChange::Move(-1))
                .label(tr!("editor-move-up"))
                .icon(icons::ARROW_UP)
                .enabled(!is_first),
            ActionButton::new(DraftChange::Move(1))
                .label(tr!("editor-move-down"))
                .icon(icons::ARROW_DOWN)
                .enabled(!is_last),
            ActionButton::new(DraftAction::AddChallenge { is_copy: true }).label(tr!("editor-copy")).icon(icons::COPY),
            ActionButton::new(DraftAction::RemoveChallenge)
                .label(tr!("editor-remove"))
                .icon(icons::TRASH)
                .enabled(!(is_first && is_last)),
        ];
        widgets::button_row(ui, buttons, actions);
    });
}
