//! The Rules dialog: a gallery of rules, and an editor.

mod comparison;
mod editor;
mod gallery;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use vivarium_analysis::gallery_rule;
use vivarium_session::{jobs::FindRule, records::RuleFiles};

use crate::{editing::USUAL_PERCENT, platform, scenes::prelude::*, ui::FrameClock};

const LARGEST: egui::Vec2 = egui::vec2(820.0, 660.0);

#[derive(Resource, Default)]
pub(crate) struct RulesDialog {
    page: RulePage,
    gallery: gallery::Gallery,
    editor: Option<editor::RuleEditor>,
    clock: FrameClock,
}

fn percent_for(rule: &Automaton) -> f64 {
    gallery_rule(rule).map_or(USUAL_PERCENT, |known| known.percent)
}

pub(crate) fn act_on_rules(
    In(action): In<RuleAction>,
    mut editor: Editor,
    (mut dialog, mut kept): (ResMut<RulesDialog>, ResMut<Saved<RuleFiles>>),
    (overlay, mut next): (Res<State<Overlay>>, ResMut<NextState<Overlay>>),
) {
    if *overlay.get() != Overlay::Rules {
        editor.board.pause();
        *dialog = RulesDialog::default();
    }
    next.set(Overlay::Rules);
    dialog.page = RulePage::Gallery;
    match action {
        RuleAction::ShowRules(page) => dialog.page = page,
        RuleAction::ShowRule(rule) => dialog.gallery.choose(rule.clone(), percent_for(&rule)),
        RuleAction::SurpriseMe => {
            editor.start_job(tr!("rules-looking"), Ok(FindRule { seed: platform::entropy() }), show_surprise)
        }
        RuleAction::ForgetRule(name) => {
            let now = platform::milliseconds_since_1970();
            kept.change(move |kept| kept.forget(&name, now));
            dialog.gallery = default();
        }
    }
}

fn show_surprise(
    In(found): In<Result<(Automaton, f64), SessionError>>,
    mut dialog: ResMut<RulesDialog>,
    mut notice: ResMut<Notice>,
) {
    match found {
        Ok((rule, percent)) => dialog.gallery.choose(rule, percent),
        Err(error) => notice.warn(tr!("rules-none-found", cause = error.to_string())),
    }
}

pub(super) fn show_rules(
    mut contexts: EguiContexts,
    (shown, kept): (UiState, Res<Saved<RuleFiles>>),
    mut dialog: ResMut<RulesDialog>,
    mut writer: MessageWriter<Action>,
) -> Result {
    let (ctx, mut actions) = (contexts.ctx_mut()?, Vec::new());
    let RulesDialog { page, gallery, editor, clock } = &mut *dialog;
    let moves = clock.tick(ctx, shown.settings.reduced_motion);
    let frame = FixedDialog::new("rules", tr!("rules-title"), LARGEST);
    frame.show(ctx, &mut actions, |ui, actions| {
        widgets::tabs(ui, page, &[(tr!("rules-gallery"), RulePage::Gallery), (tr!("rules-editor"), RulePage::Editor)]);
        if *page == RulePage::Gallery {
            let to_edit = gallery.show(ui, &shown, &kept, moves, actions);
            if let Some((rule, percent)) = to_edit {
                *page = RulePage::Editor;
                *editor = Some(editor::RuleEditor::new(&rule, percent));
            }
        } else {
            let rule = shown.board.rule();
            editor
                .get_or_insert_with(|| editor::RuleEditor::new(rule, percent_for(rule)))
                .show(ui, &shown, moves, actions);
        }
    });
    writer.write_batch(actions);
    Ok(())
}
