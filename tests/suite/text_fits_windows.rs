//! No sentence of a lesson or of the guide is cut off at 80×24.

use ninefold::{
    Board, Direction, Puzzle,
    internals::{
        deal::StableRng,
        game::{
            Bookmark, Entrance, Guidance, Lesson, LessonProgress, LessonRun, Support, Timeline,
        },
        search::{HumanMethod, Pattern},
        settings::Settings,
        text::Language,
        tui::ColourDepth,
    },
};
use strum::VariantArray;

use crate::support::{driver::Driver, rng, size, walked_puzzle};

fn game_in(say: Language, puzzle: Puzzle) -> Driver {
    let settings = Settings { language: Some(say), ..Settings::default() };
    Driver::with(puzzle, settings, ColourDepth::None)
}

/// The method's move, or now and then a stray one, which leads to setbacks and traps.
fn some_move(guidance: &Guidance, board: &Board, rng: &mut StableRng) -> Direction {
    let stray = Direction::ALL.get(rng.below(40)).copied();
    stray.filter(|&way| board.moved(way).is_some()).unwrap_or(guidance.step.direction())
}

/// The key that takes the gap this way.
fn key_for(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "↓",
        Direction::Down => "↑",
        Direction::Left => "→",
        Direction::Right => "←",
    }
}

fn check_guide(game: &mut Driver, say: Language, guidance: &Guidance) {
    let pattern = guidance.step.pattern;
    game.says(&say.place_tiles(&guidance.stage.tiles)).says(&say.instruction(pattern));
    game.says(&if guidance.is_setback { say.setback().into() } else { say.reason(pattern) });
}

fn check_lesson(game: &mut Driver, say: Language, sitting: &LessonRun) {
    let topic = sitting.exercise().topic;
    game.says(say.topic_words(topic)).shows(say.topic_title(topic).unwrap_or_default());
    let Some(guidance) = sitting.guidance() else { return };
    match sitting.support() {
        _ if sitting.lesson() == Lesson::Moving => _ = game.says(say.match_the_goal()),
        Support::Words => check_guide(game, say, &guidance),
        _ if guidance.is_setback => _ = game.says(say.setback()),
        Support::None => _ = game.says(say.on_your_own()),
        Support::Marks if !guidance.step.parked().is_empty() => {
            game.says(say.parked_is_right());
        }
        Support::Marks => {
            game.says(match guidance.step.pattern {
                Pattern::Turn { .. } => say.turn_the_marked(),
                Pattern::Free { .. } => say.cross_is_a_trap(),
                _ => say.follow_the_marks(),
            });
        }
    }
}

/// Plays boards on the screen and in a `LessonRun` of the same seed, which tells what is to be said.
fn sit_through(bookmark: Bookmark, say: Language, boards: usize) {
    let mut game = game_in(say, "123405786".parse().unwrap());
    game.app.open_lessons(Some(bookmark));
    let deals = &mut StableRng::new(Driver::SEED);
    let strays = &mut StableRng::new(2);
    let progress = LessonProgress::default();
    let mut sitting = LessonRun::new(bookmark.lesson, bookmark.asked_size, &progress, deals);
    for board in 0..boards {
        // Hints keep the words from fading, until the last few boards.
        let takes_hints = board + 3 < boards;
        while let Some(guidance) = sitting.guidance() {
            let direction = some_move(&guidance, sitting.timeline().board(), strays);
            check_lesson(&mut game, say, &sitting);
            if sitting.is_demonstration() {
                game.says(say.watch_this_step());
            }
            if takes_hints {
                sitting.take_hint();
                check_lesson(game.press("h"), say, &sitting);
            }
            sitting.play(direction);
            game.press(key_for(direction));
        }
        check_lesson(&mut game, say, &sitting);
        sitting.deal(deals);
        game.press("n");
    }
}

#[test]
fn every_sentence_of_every_lesson_is_whole() {
    for &say in Language::VARIANTS {
        for &lesson in &Lesson::VARIANTS[..8] {
            sit_through(Bookmark::at(lesson, Entrance::Learn), say, 7);
        }
    }
}

#[test]
fn every_sentence_is_whole_on_boards_of_an_asked_size() {
    for &say in Language::VARIANTS {
        for size in [size(2, 4), size(5, 5), size(3, 7)] {
            sit_through(Bookmark::for_learn(None, Some(size)).unwrap(), say, 4);
        }
    }
}

#[test]
fn every_page_on_parity_is_whole_beside_its_count() {
    for &say in Language::VARIANTS {
        let mut game = game_in(say, "123405786".parse().unwrap());
        game.press("l9→↓").says(say.teach_parity());
        for page in [say.parity_pairs(), say.parity_jumps(), say.parity_half()] {
            game.press("\n").says(page).says(&say.pairs_out_of_order(3));
            game.says(&say.jumped(5, 6, 8)).says(&say.counts_so_far("1, 1, 3"));
        }
    }
}

#[test]
fn every_sentence_of_the_guide_is_whole() {
    let boards = &mut rng(5);
    let strays = &mut StableRng::new(2);
    for &say in Language::VARIANTS {
        for (side, count) in [(3, 12), (4, 3), (5, 1)] {
            for _ in 0..count {
                let puzzle = walked_puzzle(size(side, side), 300, boards);
                let method = HumanMethod::new(puzzle.goal());
                let mut timeline = Timeline::new(puzzle);
                let mut game = game_in(say, puzzle);
                game.press("m");
                while let Some(guidance) = Guidance::of(&method, &timeline) {
                    check_guide(game.says(say.show_me()), say, &guidance);
                    let direction = some_move(&guidance, timeline.board(), strays);
                    timeline.play(direction, None);
                    game.press(key_for(direction));
                }
            }
        }
    }
}

#[test]
fn in_a_lower_window_the_lesson_gives_way_to_the_task_by_whole_paragraphs() {
    let say = Language::En;
    let mut game = game_in(say, "123405786".parse().unwrap());
    game.press("l3").resize(70, 18);
    game.says(say.why_row_pair()).says(say.watch_this_step());
    game.says("Leave 1 be.").hides("Take the gap round");
}
