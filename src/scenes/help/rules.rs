//! Help's page that shows the four rules in pictures.

use bevy_egui::egui::{Align2, FontId, Sense, WidgetInfo, WidgetType, vec2};
use vivarium_core::Rule;
use vivarium_learn::Skill;

use crate::scenes::{parts::rule_pictures::RulePicture, prelude::*};

const CELL: f32 = 30.0;
/// The rules that Conway's pictures show, in their order.
const SKILLS: [Skill; 4] = [Skill::Loneliness, Skill::Survival, Skill::Overcrowding, Skill::Birth];

pub(super) fn show(ui: &mut Ui, columns: usize, shown: &UiState, actions: &mut Vec<Action>) {
    ui.label(tr!("help-rules-introduction"));
    ui.add_space(4.0);
    for row in Vec::from_iter(SKILLS.into_iter().zip(RulePicture::all(&Automaton::LIFE))).chunks(columns) {
        ui.columns(columns, |columns| {
            columns.iter_mut().zip(row).for_each(|(ui, (skill, picture))| card(ui, *skill, picture, shown));
        });
    }
    ui.add_space(4.0);
    let keep = tr!("help-keep-rule-card");
    checkbox(
        ui,
        keep,
        shown.settings.keeps_rule_card,
        SettingsAction::KeepRuleCard(!shown.settings.keeps_rule_card),
        actions,
    );
    ui.label(tr!("help-rules-conclusion"));
    let rule = shown.board.rule();
    if rule.life_like().is_none() || shown.constraints.hides_rule {
        ui.label(text::quiet(tr!("help-other-rule")));
    } else if *rule != Automaton::LIFE {
        ui.label(text::quiet(tr!("help-other-counts", rule = rule.to_string())));
    }
}

fn card(ui: &mut Ui, skill: Skill, picture: &RulePicture, shown: &UiState) {
    let palette = shown.palette();
    let frame = egui::Frame::new().fill(palette.control).stroke((1.0, palette.outline)).corner_radius(10);
    frame.inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.vertical(|ui| {
            ui.label(text::strong(skill.name(Rule::LIFE)).size(16.0));
            let size = RulePicture::SIZE * CELL;
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), size.y + 4.0), Sense::hover());
            let fate = match skill {
                Skill::Birth => "born",
                Skill::Survival => "survives",
                _ => "dies",
            };
            let caption = tr!("help-picture-caption", fate, count = picture.live_neighbours());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, caption.replace('\n', " ")));
            picture.paint(ui.painter(), rect.min + vec2(0.0, 2.0), CELL, false, shown);
            let place = rect.left_center() + vec2(size.x + 11.0, 0.0);
            ui.painter().text(place, Align2::LEFT_CENTER, caption, FontId::proportional(13.0), palette.quiet_text);
            ui.label(RichText::new(skill.statement(Rule::LIFE)).size(13.0));
        });
    });
}
