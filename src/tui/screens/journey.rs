//! The journey's map: one pack's picture, the selected board, and the stars of every pack.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::{Style, Stylize},
    text::{Line, Span},
};

use super::{KeyHint, Next, Screen};
use crate::{
    game::{Attempt, JourneyBoard, Opening, Pack},
    puzzle::Size,
    settings::Scale,
    store::Request,
    text::{align_left, align_right, star_row},
    tui::{
        Input,
        artwork::Artwork,
        context::{Context, View},
        keys::Action::{self, *},
        layout::{GameLayout, Panel},
        widgets::{menu::in_ring, pack_map::PackMap, page},
    },
};

const SIDE: usize = 3;
const STARS_IN_A_PACK: usize = Pack::BOARDS * Attempt::MOST_STARS;

pub struct JourneyMap {
    selected: JourneyBoard,
    /// Of the selected board's pack.
    artwork: Artwork,
    /// Until then, the selection follows what other windows have solved.
    is_touched: bool,
}

impl JourneyMap {
    /// On the first board that is not yet solved.
    pub fn new(cx: &mut Context) -> Self {
        cx.store(Request::LoadJourney);
        let selected = cx.view.journey.first_unsolved().unwrap_or(JourneyBoard::FIRST);
        Self { selected, artwork: cx.artwork_of(selected.pack().scene()), is_touched: false }
    }

    fn select(&mut self, board: JourneyBoard, cx: &Context) {
        if board.pack() != self.selected.pack() {
            self.artwork = cx.artwork_of(board.pack().scene());
        }
        self.selected = board;
    }

    /// The packs lie side by side, so that an arrow leads off one and onto the next.
    fn beside(&self, right: isize, down: isize) -> JourneyBoard {
        let piece = self.selected.piece();
        let row = in_ring(piece / SIDE, down, SIDE);
        let column = in_ring(
            self.selected.pack().index() * SIDE + piece % SIDE,
            right,
            Pack::ALL.len() * SIDE,
        );
        Pack::ALL[column / SIDE].board(row * SIDE + column % SIDE)
    }

    fn offers_picture(&self, view: &View) -> bool {
        view.offers_picture_of(self.selected.pack())
    }

    fn board_lines(&self, view: &View) -> Vec<Line<'static>> {
        let View { theme, say, journey, .. } = view;
        let board = self.selected;
        let mut figures =
            Line::from_iter(page::figure(theme, say.par_label(), board.par().to_string()));
        figures.push_span("   ");
        figures.push_span(match journey.stars(board) {
            _ if !journey.is_solved(board) => theme.muted(say.not_solved_yet()),
            0 => theme.muted(say.with_help()),
            stars => Span::styled(star_row(stars), theme.accent),
        });
        vec![format!("{}  {}", board.piece() + 1, say.board_name(board)).bold().into(), figures]
    }

    fn pack_lines(
        &self,
        View { theme, say, journey, .. }: &View,
        width: u16,
    ) -> Vec<Line<'static>> {
        let line = |pack: Pack| {
            let is_selected = pack == self.selected.pack();
            let name = format!("{} {}", if is_selected { '›' } else { ' ' }, say.pack_name(pack));
            let stars = format!("{}/{STARS_IN_A_PACK}", journey.stars_in(pack));
            Line::from(vec![
                Span::styled(
                    align_left(&name, usize::from(width) - 7),
                    if is_selected { Style::new().bold() } else { theme.muted },
                ),
                align_right(&stars, 5).into(),
                Span::styled(if journey.is_finished(pack) { " ✓" } else { "" }, theme.good),
            ])
        };
        Pack::ALL.map(line).into()
    }

    fn draw_panel(&self, view: &View, area: Rect, buffer: &mut Buffer) {
        let View { theme, say, journey, .. } = view;
        let width = area.width - 4;
        let pack = self.selected.pack();
        let mut lines = self.board_lines(view);
        lines.extend([Line::default(), view.way_on(say.play())]);
        let rest = page::stack(theme, say.pack_name(pack), lines, area, buffer);
        let stars = Pack::ALL.into_iter().map(|pack| journey.stars_in(pack)).sum();
        let title = say.stars_of(stars, Pack::ALL.len() * STARS_IN_A_PACK);
        let rest = page::stack(theme, &title, self.pack_lines(view, width), rest, buffer);
        let mut words = view.notice_lines(width);
        if self.offers_picture(view) {
            words.push(view.offer(Picture, say.put_it_on_the_tiles()));
        } else if words.is_empty() {
            words.extend(
                page::paragraphs_within(say.about_journey(), width, rest.height)
                    .into_iter()
                    .map(|line| line.style(theme.muted)),
            );
        }
        page::lines(words, rest.inner(Margin::new(2, 0)), buffer);
    }
}

fn layout(screen: Rect) -> Option<GameLayout> {
    GameLayout::new(screen, Size::CLASSIC, Scale::Fit)
}

impl Screen for JourneyMap {
    fn keys(&self, view: &View) -> Vec<KeyHint> {
        let say = view.say;
        let mut keys = vec![
            KeyHint::Bound(&[Confirm], say.play()),
            KeyHint::Bound(&Action::ARROWS, say.select()),
            KeyHint::Bound(&[PreviousStage, NextStage], say.other_pictures()),
        ];
        if self.offers_picture(view) {
            keys.push(KeyHint::Bound(&[Picture], say.put_it_on_the_tiles()));
        }
        keys.push(KeyHint::Bound(&[Close], say.close()));
        keys
    }

    fn about(&self, view: &View) -> Vec<&'static str> {
        vec![view.say.about_journey()]
    }

    /// A click selects a piece, and one on the selected piece plays it.
    fn take(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        self.is_touched |= !matches!(input, Input::Point { .. });
        let &Input::Click(position) = input else { return None };
        let board = self.selected.pack().board(layout(cx.view.area)?.board.cell_at(position)?);
        if board == self.selected {
            return Some(self.act(Confirm, cx));
        }
        self.select(board, cx);
        Some(Next::Stay)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let right = match action {
            Confirm | Pause => return Next::play(Opening::Journey(self.selected)),
            Picture if self.offers_picture(&cx.view) => {
                cx.put_on_the_tiles(self.selected.pack().scene());
                0
            }
            PreviousStage => -(SIDE as isize),
            NextStage => SIDE as isize,
            _ => action.columns_right().unwrap_or(0),
        };
        self.select(self.beside(right, action.rows_down().unwrap_or(0)), cx);
        Next::Stay
    }

    fn update(&mut self, _: bool, cx: &mut Context) {
        if let Some(board) = cx.view.journey.first_unsolved().filter(|_| !self.is_touched) {
            self.select(board, cx);
        }
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let layout = layout(buffer.area)?;
        let pack = self.selected.pack();
        let title = format!("{} · {}", view.say.journey(), view.say.pack_name(pack));
        page::header(&view.theme, &title, layout.header, buffer);
        let map =
            PackMap { pack, artwork: &self.artwork, selected: Some(self.selected), turning: None };
        map.draw(&layout.board, view, buffer);
        match layout.panel {
            Panel::Beside(area) => self.draw_panel(view, area, buffer),
            Panel::Compact { status, .. } => page::lines(self.board_lines(view), status, buffer),
        }
        Some(layout.footer)
    }
}
