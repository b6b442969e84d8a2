//! A message over the board. It stays until it is dismissed or the board is changed or run, so none is missed.

use bevy::prelude::Resource;

#[derive(Resource, Default)]
pub(crate) struct Notice {
    text: Option<String>,
    kind: NoticeKind,
    /// Alerts are shown first, and are not cleared along with the text.
    alerts: Vec<Alert>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum NoticeKind {
    #[default]
    Information,
    Warning,
    /// A warning that comes with a way to see what takes the space.
    LackOfSpace,
}

struct Alert {
    /// What the alert is about, if it can stop being true.
    topic: Option<&'static str>,
    text: String,
    kind: NoticeKind,
}

impl Notice {
    pub fn inform(&mut self, text: String) {
        self.text = Some(text);
        self.kind = NoticeKind::Information;
    }

    pub fn warn(&mut self, text: String) {
        self.text = Some(text);
        self.kind = NoticeKind::Warning;
    }

    /// Adds an alert, which is for anything that puts the player's work at risk.
    pub fn alert(&mut self, text: String) {
        if self.alerts.iter().all(|alert| alert.text != text) {
            self.alerts.push(Alert { topic: None, text, kind: NoticeKind::Warning });
        }
    }

    /// Adds an alert that replaces any other on its topic, and stays until it is [withdrawn](Notice::withdraw).
    pub fn raise(&mut self, topic: &'static str, text: String, is_about_space: bool) {
        self.withdraw(topic);
        let kind = if is_about_space { NoticeKind::LackOfSpace } else { NoticeKind::Warning };
        self.alerts.push(Alert { topic: Some(topic), text, kind });
    }

    pub fn withdraw(&mut self, topic: &str) {
        self.alerts.retain(|alert| alert.topic != Some(topic));
    }

    pub fn dismiss(&mut self) {
        if self.alerts.pop().is_none() {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        self.text = None;
    }

    pub fn is_showing(&self) -> bool {
        self.text.is_some() || !self.alerts.is_empty()
    }

    pub fn showing(&self) -> Option<(&str, NoticeKind)> {
        let alert = self.alerts.last().map(|alert| (&*alert.text, alert.kind));
        alert.or(self.text.as_deref().map(|text| (text, self.kind)))
    }
}
