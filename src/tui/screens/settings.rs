//! Changing the settings, each of which takes effect and is saved at once.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
};

use strum::VariantArray;

use super::{KeyHint, Next, Screen, reset::Reset};
use crate::{
    deal::Difficulty,
    picture::{Scene, Source},
    settings::{MoveKeys, Settings},
    text::Language,
    tui::{
        context::{Context, View},
        keys::{
            Action,
            Action::{Close, Confirm, Down, Left, Right, Up},
        },
        widgets::{
            menu::{Item, Menu, cycle, cycle_square, cycle_variants},
            page,
            page::{below, top},
        },
    },
};

pub struct SettingsScreen {
    menu: Menu<Settings>,
    can_save: bool,
}

const ITEMS: &[Item<Settings>] = &[
    Item {
        name: Language::theme,
        about: Language::explain_theme,
        value: |settings, say| say.theme_name(settings.theme).into(),
        step: |settings, step| cycle_variants(&mut settings.theme, step),
    },
    Item {
        name: Language::tile_colours,
        about: Language::explain_tile_colours,
        value: |settings, say| say.colouring(settings.colours).into(),
        step: |settings, step| cycle_variants(&mut settings.colours, step),
    },
    Item {
        name: Language::arrows_move,
        about: Language::explain_arrows_move,
        value: |settings, say| say.what_arrows_move(settings.arrows).into(),
        step: |settings, step| cycle_variants(&mut settings.arrows, step),
    },
    Item {
        name: Language::animation,
        about: Language::explain_animation,
        value: |settings, say| say.animation_speed(settings.animation).into(),
        step: |settings, step| cycle_variants(&mut settings.animation, step),
    },
    Item {
        name: Language::clock,
        about: Language::explain_clock,
        value: |settings, say| say.visibility(settings.clock).into(),
        step: |settings, step| cycle_variants(&mut settings.clock, step),
    },
    Item {
        name: Language::par_label,
        about: Language::explain_par,
        value: |settings, say| say.visibility(settings.par).into(),
        step: |settings, step| cycle_variants(&mut settings.par, step),
    },
    Item {
        name: Language::view_label,
        about: Language::explain_view,
        value: |settings, say| {
            if settings.is_for_speed() { say.view_speed() } else { say.view_simple() }.into()
        },
        step: |settings, step| cycle_variants(settings.view.get_or_insert_default(), step),
    },
    Item {
        name: Language::scale_label,
        about: Language::explain_scale,
        value: |settings, say| say.scale(settings.scale).into(),
        step: |settings, step| cycle_variants(&mut settings.scale, step),
    },
    Item {
        name: Language::default_size,
        about: Language::explain_default_size,
        value: |settings, _| settings.size.to_string(),
        step: |settings, step| cycle_square(&mut settings.size, step),
    },
    Item {
        name: Language::default_level,
        about: Language::explain_default_level,
        value: |settings, say| say.difficulty(settings.level),
        step: |settings, step| cycle(&mut settings.level, step, &Difficulty::NAMED),
    },
    Item {
        name: Language::picture,
        about: Language::explain_picture,
        value: |settings, say| say.picture_name(settings.picture.as_ref()),
        step: |settings, step| {
            let scenes: Vec<_> =
                [None].into_iter().chain(Scene::VARIANTS.iter().copied().map(Some)).collect();
            let mut scene = match settings.picture {
                // A path cannot be typed back in here, so it is not stepped away from.
                Some(Source::File(_)) => return,
                Some(Source::BuiltIn(scene)) => Some(scene),
                None => None,
            };
            cycle(&mut scene, step, &scenes);
            settings.picture = scene.map(Source::BuiltIn);
        },
    },
    Item {
        name: Language::move_keys,
        about: Language::explain_move_keys,
        value: |settings, say| {
            String::from(match settings.move_keys {
                MoveKeys::Arrows => say.keys_arrows(),
                MoveKeys::Wasd => "WASD",
                MoveKeys::Vim => "vim",
            })
        },
        step: |settings, step| cycle_variants(&mut settings.move_keys, step),
    },
    Item {
        name: Language::pointer,
        about: Language::explain_pointer,
        value: |settings, say| say.pointing(settings.pointer).into(),
        step: |settings, step| cycle_variants(&mut settings.pointer, step),
    },
    Item {
        name: Language::language,
        about: Language::explain_language,
        value: |settings, say| {
            settings.language.map_or(say.language_auto(), Language::own_name).into()
        },
        step: |settings, step| cycle(&mut settings.language, step, &Settings::LANGUAGES),
    },
    // The last is no setting, and opens a screen.
    Item {
        name: Language::statistics_label,
        about: Language::explain_statistics,
        value: |_, say| say.reset_them().into(),
        step: |_, _| {},
    },
];

impl SettingsScreen {
    pub fn new(cx: &Context) -> Self {
        Self { menu: Menu::new(ITEMS, cx.view.settings.clone()), can_save: !cx.has_faulty_settings }
    }
}

impl Screen for SettingsScreen {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::Bound(&[Up, Down], say.select()),
            KeyHint::Bound(&[Left, Right], say.change()),
            KeyHint::Bound(&[Close], say.close()),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if self.menu.is_on_last() && matches!(action, Confirm | Left | Right) {
            return Next::open(Reset::new());
        }
        if self.menu.act(action) {
            cx.change_settings(self.menu.values.clone());
        }
        if action == Confirm { Next::Close } else { Next::Stay }
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let View { theme, say, .. } = view;
        let title =
            if self.can_save { say.changes_are_saved() } else { say.changes_are_not_saved() };
        let page = page::draw(theme, title, (60, ITEMS.len() as u16 + 6), buffer);
        let note = self.menu.about(*say);
        let notices = view.notice_lines(page.body.width);
        let room = top(page.body, page.body.height.saturating_sub(notices.len() as u16));
        page::lines(notices, below(page.body, room.height), buffer);
        let rest = self.menu.draw(theme, *say, (say.settings_box(), note), room, buffer);
        let samples = [
            (say.sample_away(), theme.away),
            (say.sample_home(), theme.home),
            (say.hint(), theme.lit),
            (say.sample_mistake(), theme.wrong),
        ];
        let spans = samples.into_iter().flat_map(|(name, paint)| {
            ["  ".into(), Span::styled(format!(" {name} "), paint.style())]
        });
        let keys = theme.muted(format!("  {}", say.keys_can_be_rebound()));
        page::lines([Line::from_iter(spans), keys.into()], rest, buffer);
        Some(page.footer)
    }
}
