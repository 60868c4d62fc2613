//! What every screen shares: a [`View`] to draw with, and a [`Context`] to act through.

use std::time::{Duration, Instant};

use jiff::{Timestamp, civil::Date};
use ratatui::{layout::Rect, style::Stylize, text::Line};

use super::{
    Effect, Job, Now, Setup, TerminalTrait,
    artwork::{Artwork, Faces},
    job::Ticket,
    keys::{Action, Keymap},
    theme::{ColourDepth, Theme},
    widgets::{board::BoardView, menu::cycle_variants, page},
};
use crate::{
    deal::{Difficulty, StableRng},
    game::{Deal, JourneyProgress, LessonProgress, Pack, local_date},
    picture::{Picture, Scene, Source},
    puzzle::{Board, Direction},
    search::{Cancel, Options, placing::Placer},
    settings::{Arrows, Settings},
    store::{Binding, Notice, Request, Update},
    text::{Language, printable},
};

/// A notice outlasts keys for this long, so that a quick player gets to read it.
const TIME_TO_READ: Duration = Duration::from_secs(6);
/// For each search in the game.
const MEMORY_LIMIT: usize = 128 << 20;

/// All that drawing may read, besides the screen's own state.
pub struct View {
    pub say: Language,
    pub theme: Theme,
    pub keymap: Keymap,
    pub settings: Settings,
    pub artwork: Option<Artwork>,
    pub journey: JourneyProgress,
    pub notices: Vec<String>,
    /// The text last sent to the clipboard, once that is known to have taken it.
    pub on_clipboard: Option<String>,
    pub now: Instant,
    pub wall: Timestamp,
    pub area: Rect,
}

impl View {
    pub fn today(&self) -> Date {
        local_date(self.wall)
    }

    /// A board in the player's colours.
    pub fn board<'a>(&'a self, board: &'a Board, goal: &'a Board) -> BoardView<'a> {
        let is_by_fringe = self.settings.colours.is_by_fringe(board.size());
        BoardView { is_by_fringe, ..BoardView::new(board, goal, &self.theme) }
    }

    /// The picture, if the tiles show one.
    pub fn picture(&self) -> Option<&Artwork> {
        self.artwork
            .as_ref()
            .filter(|art| art.faces != Faces::Numbers && self.theme.can_show_pictures)
    }

    /// The arrow that makes a move, as a picture.
    pub fn arrow(&self, direction: Direction) -> char {
        self.settings.arrows.pointing(direction).arrow()
    }

    pub fn move_in_words(&self, board: &Board, direction: Direction) -> String {
        match (self.settings.arrows, board.tile_moved_by(direction)) {
            (Arrows::Tile, Some(tile)) => self.say.slide_tile(tile, self.arrow(direction)),
            _ => self.say.move_gap(self.arrow(direction)),
        }
    }

    /// A move to make, with its key if that is not the arrow.
    pub fn suggestion(&self, board: &Board, direction: Direction) -> Line<'static> {
        let mut line = Line::from(self.theme.highlighted(&self.move_in_words(board, direction)));
        let key = self.keymap.label(&[Action::arrow_for(direction, self.settings.arrows)]);
        if key != self.arrow(direction).to_string() {
            line.extend([self.theme.muted(format!(" {} ", self.say.press())), key.bold()]);
        }
        line
    }

    /// An action's key, and what it does.
    pub fn offer(&self, action: Action, does: &str) -> Line<'static> {
        Line::from(vec![self.keymap.label(&[action]).bold(), self.theme.muted(format!(" {does}"))])
    }

    /// The one thing to do next.
    pub fn way_on(&self, does: &str) -> Line<'static> {
        self.theme.highlighted(&format!("{}  {does}", self.keymap.label(&[Action::Confirm]))).into()
    }

    /// Whether a pack's picture has been won, and is not on the tiles already.
    pub fn offers_picture_of(&self, pack: Pack) -> bool {
        let is_on_the_tiles = self.settings.picture == Some(Source::BuiltIn(pack.scene()));
        self.journey.is_finished(pack) && self.theme.can_show_pictures && !is_on_the_tiles
    }

    pub fn notice_lines(&self, width: u16) -> Vec<Line<'static>> {
        self.notices.iter().flat_map(|notice| page::wrapped(notice, width)).collect()
    }
}

/// All that an update may read and do. It reaches the outside world only through effects.
pub struct Context {
    pub view: View,
    /// What every search in the game starts from.
    pub limits: Options,
    /// While the settings file has a mistake, it is not written to.
    pub has_faulty_settings: bool,
    pub bindings: Vec<Binding>,
    pub lessons: LessonProgress,
    pub rng: StableRng,
    /// Only for jobs: it may wait for a table.
    pub placer: Placer,
    locale: Language,
    depth: ColourDepth,
    terminal_traits: Vec<TerminalTrait>,
    noticed_at: Instant,
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(
        Setup { settings, language, locale, lessons, journey, depth, table_folder, threads, seed }: Setup,
        now: Now,
    ) -> Self {
        let view = View {
            say: language,
            theme: Theme::new(settings.theme, depth, &[]),
            keymap: Keymap::of(settings.move_keys),
            settings,
            artwork: None,
            journey,
            notices: Vec::new(),
            on_clipboard: None,
            now: now.instant,
            wall: now.wall,
            area: Rect::ZERO,
        };
        Self {
            view,
            limits: Options {
                memory_limit: MEMORY_LIMIT,
                table_folder,
                threads,
                ..Options::default()
            },
            has_faulty_settings: false,
            bindings: Vec::new(),
            lessons,
            locale,
            depth,
            terminal_traits: Vec::new(),
            rng: StableRng::new(seed),
            placer: Placer::default(),
            noticed_at: now.instant,
            effects: Vec::new(),
        }
    }

    pub fn now(&self) -> Instant {
        self.view.now
    }

    pub fn moment(&self) -> Now {
        Now { instant: self.view.now, wall: self.view.wall }
    }

    pub fn fresh_deal(&mut self, difficulty: Difficulty) -> Deal {
        Deal::seeded(difficulty, self.rng.short_seed())
    }

    pub fn daily_deal(&self, difficulty: Difficulty) -> Deal {
        Deal::daily(difficulty, self.view.today())
    }

    /// Has `work` done on another thread. It is given the limits to keep, and a way to send news.
    pub fn start<N: Send + 'static>(
        &mut self,
        work: impl FnOnce(Options, &mut dyn FnMut(N)) + Send + 'static,
    ) -> Ticket<N> {
        let cancel = Cancel::default();
        let limits = Options { cancel: Some(cancel.clone()), ..self.limits.clone() };
        let (job, ticket) = Job::new(cancel, |report| work(limits, report));
        self.emit(Effect::Start(job));
        ticket
    }

    /// A job's next news, if any has come. If it has failed, the player is told.
    pub fn receive<N: 'static>(&mut self, ticket: &mut Ticket<N>) -> Option<N> {
        ticket.poll().inspect_err(|cause| self.notify(&self.view.say.work_failed(cause))).ok()?
    }

    pub fn store(&mut self, request: Request) {
        self.emit(Effect::Store(request));
    }

    pub fn save(&mut self, update: Update) {
        self.store(Request::Update(update));
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn artwork_of(&self, scene: Scene) -> Artwork {
        Artwork::new(Picture::of(scene), self.depth)
    }

    /// For this game and every later one.
    pub fn put_on_the_tiles(&mut self, scene: Scene) {
        let picture = Some(Source::BuiltIn(scene));
        self.change_settings(Settings { picture, ..self.view.settings.clone() });
        let key = self.view.keymap.label(&[Action::Picture]);
        self.notify(&self.view.say.it_is_on_the_tiles(&key));
    }

    pub fn set_picture(&mut self, picture: Picture) {
        self.view.artwork = Some(Artwork::new(picture, self.depth));
        if !self.view.theme.can_show_pictures {
            self.notify(self.view.say.pictures_need_colour());
        }
    }

    /// Goes from the picture to the picture with numbers, to numbers, and round again.
    pub fn turn_picture(&mut self) {
        match &mut self.view.artwork {
            Some(art) if self.view.theme.can_show_pictures => cycle_variants(&mut art.faces, 1),
            Some(_) => self.notify(self.view.say.pictures_need_colour()),
            None => self.set_picture(Picture::of(Scene::Balloon)),
        }
    }

    pub fn allow_for(&mut self, terminal_trait: TerminalTrait) {
        self.terminal_traits.push(terminal_trait);
        self.view.theme = Theme::new(self.view.settings.theme, self.depth, &self.terminal_traits);
    }

    /// Puts new settings in force, and saves them.
    pub fn change_settings(&mut self, after: Settings) {
        let before = std::mem::replace(&mut self.view.settings, after.clone());
        self.view.theme = Theme::new(after.theme, self.depth, &self.terminal_traits);
        if let Ok((keymap, _)) = Keymap::with(after.move_keys, &self.bindings) {
            self.view.keymap = keymap;
        }
        match after.picture {
            _ if after.picture == before.picture => {}
            Some(Source::BuiltIn(scene)) => self.set_picture(Picture::of(scene)),
            _ => self.view.artwork = None,
        }
        if after.language != before.language {
            self.view.say = after.language.unwrap_or(self.locale);
        }
        if self.has_faulty_settings {
            self.notify(self.view.say.settings_left_alone());
        } else {
            self.save(Update::Settings { before, after });
        }
    }

    /// Tells the player something, beside whatever is on show.
    pub fn notify(&mut self, notice: &str) {
        let notice = printable(notice);
        if !self.view.notices.contains(&notice) {
            self.view.notices.push(notice);
        }
        self.noticed_at = self.now();
    }

    pub fn notify_of(&mut self, notice: &Notice) {
        self.notify(&notice.in_words(self.view.say));
    }

    /// Forgets the notices, if they have had time to be read.
    pub fn age_notices(&mut self) {
        if self.now() - self.noticed_at > TIME_TO_READ {
            self.view.notices.clear();
        }
    }
}
