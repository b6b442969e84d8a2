//! The command search, which finds any named Action, world or rule.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, FontId, Sense, TextStyle, TextWrapMode, WidgetInfo, WidgetText, WidgetType, vec2};
use vivarium_analysis::{library, rule_gallery};
use vivarium_i18n::in_english;

use super::{builder::KeptWorlds, parts::page, prelude::*};
use crate::{controls::Binding, language::CurrentLanguage, ui::keycaps};

const LARGEST: egui::Vec2 = vec2(520.0, 480.0);
const MOST_LISTED: usize = 40;
const NAME_HEIGHT: f32 = 19.0;
const PADDING: egui::Vec2 = vec2(10.0, 6.0);

#[derive(Resource, Default)]
pub(super) struct Search {
    field: Field,
    /// The last query, and what it found.
    found: Option<(String, Vec<Found>)>,
}

struct Found {
    kind: &'static str,
    name: String,
    detail: String,
    action: Action,
}

pub(super) fn start_afresh(mut search: ResMut<Search>) {
    *search = Search { field: Field::focused(), found: None };
}

pub(super) fn show_commands(
    mut contexts: EguiContexts,
    (shown, scene, kept): (UiState, Res<State<Scene>>, Res<KeptWorlds>),
    (mut search, language): (ResMut<Search>, Res<CurrentLanguage>),
    mut writer: MessageWriter<Action>,
) -> Result {
    let Search { field, found } = &mut *search;
    let mut actions = Vec::new();
    let mut chosen = Vec::new();
    let frame = FixedDialog::new("commands", tr!("command-search-title"), LARGEST);
    frame.show(contexts.ctx_mut()?, &mut actions, |ui, _| {
        focus::begin_at(&field.words().show(ui, tr!("command-search-field"), "", ui.available_width()));
        found.take_if(|(query, _)| *query != field.text || language.is_changed());
        let (_, found) = found.get_or_insert_with(|| (field.text.clone(), find(&field.text, *scene.get(), &kept)));
        let takes_first = field.is_submitted() && field.has_text() && !crate::ui::entry::is_needed(ui.ctx());
        chosen.extend(found.first().filter(|_| takes_first).map(|first| first.action.clone()));
        page(ui, "found", |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            found.iter().for_each(|found| row(ui, found, &shown, &mut chosen));
            if found.is_empty() {
                ui.label(text::quiet(tr!("command-search-nothing")));
            }
        });
    });
    if let Some(action) = chosen.pop() {
        let needs_play = Binding::of(&action).is_none() && *scene.get() != Scene::Play;
        actions.push(WindowAction::CloseOverlay.into());
        actions.extend(needs_play.then_some(SceneAction::GoTo(Scene::Play).into()).into_iter().chain([action]));
    }
    writer.write_batch(actions);
    Ok(())
}

/// Returns what matches a query, with the closest names first.
fn find(query: &str, scene: Scene, kept: &KeptWorlds) -> Vec<Found> {
    let query = query.trim().to_lowercase();
    let is_listed = |binding: &&Binding| {
        let words = || format!("{} {} ", binding.label, binding.tooltip).to_lowercase();
        let words = words() + in_english(words).as_str();
        binding.is_in(scene) && binding.is_a_command() && query.split_whitespace().all(|word| words.contains(word))
    };
    let found = |kind, name: &str, detail: String, action: Action| Found { kind, name: name.into(), detail, action };
    let commands = Binding::all()
        .filter(is_listed)
        .map(|it| found(tr!("command-search-command"), it.label.text(), it.tooltip.to_string(), it.action.clone()));
    let rules = rule_gallery().iter().filter(|it| it.matches(&query));
    let rules = rules.map(|it| {
        found(tr!("command-search-rule"), it.title(), it.blurb().into(), RuleAction::ShowRule(it.rule.clone()).into())
    });
    let worlds = kept.iter().chain(library()).filter(|world| world.matches(&query));
    let worlds = worlds.map(|it| {
        found(tr!("command-search-world"), it.title(), it.blurb().into(), BoardAction::OpenWorld(it.clone()).into())
    });
    let mut all = Vec::from_iter(commands.chain(rules).chain(worlds));
    all.sort_by_cached_key(|it| {
        let name = it.name.to_lowercase();
        [name == query, name.starts_with(&query), name.contains(&query)].map(|matches| !matches)
    });
    all.truncate(MOST_LISTED);
    all
}

fn row(ui: &mut Ui, found: &Found, shown: &UiState, actions: &mut Vec<Action>) {
    let label = tr!("command-search-result", kind = found.kind, name = found.name);
    let palette = shown.palette();
    let detail = WidgetText::from(text::quiet(&found.detail));
    let width = ui.available_width();
    let detail = detail.into_galley(ui, Some(TextWrapMode::Wrap), width - 2.0 * PADDING.x, TextStyle::Body);
    let height = NAME_HEIGHT + detail.size().y + 2.0 * PADDING.y;
    let (_, rect) = ui.allocate_space(vec2(width, height.max(control_height(ui))));
    let response = ui.interact(rect, ui.id().with((&label, &found.detail)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
    if ui.is_rect_visible(rect) {
        let ink = widgets::paint_card(ui, &response, false, palette);
        let inner = rect.shrink2(PADDING);
        let keys =
            Binding::of(&found.action).map(|binding| shown.settings.controls.triggers(binding, TriggerKind::Key));
        let key = keys.map(|keys| keys.first().map(|key| keycaps::caption(ui.ctx(), key)).unwrap_or_default());
        let note = key.unwrap_or(found.kind.into());
        let note = ui.painter().text(
            inner.right_top(),
            Align2::RIGHT_TOP,
            note,
            FontId::proportional(12.0),
            palette.quiet_text,
        );
        let name = WidgetText::from(text::strong(&found.name));
        let room = inner.width() - note.width() - 8.0;
        ui.painter().galley(inner.min, name.into_galley(ui, Some(TextWrapMode::Truncate), room, TextStyle::Body), ink);
        ui.painter().galley(inner.min + vec2(0.0, NAME_HEIGHT), detail, ink);
    }
    widgets::send_on_click(response, found.action.clone(), actions);
}
