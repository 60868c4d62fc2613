//! The second course, "Fewer moves".

use ninefold::{
    Board,
    internals::{
        deal::StableRng,
        game::{DrillLesson, Lesson},
        search::placing::Placer,
        settings::Settings,
        store::{Request, Update},
        text::Language,
        tui::ColourDepth,
    },
};
use strum::VariantArray;

use crate::support::{driver::Driver, stage_oracle};

const DRILL_LESSONS: [DrillLesson; 4] = [
    DrillLesson::ShortWalk,
    DrillLesson::WholeLine,
    DrillLesson::RowOrColumn,
    DrillLesson::LookAhead,
];

#[test]
fn each_board_has_the_par_that_its_rung_asks_and_the_oracle_finds() {
    let goal: Board = "123456780".parse().unwrap();
    let placer = Placer::default();
    let mut rng = StableRng::new(4);
    for drill_lesson in DRILL_LESSONS {
        for (solved, par) in (0..).zip(drill_lesson.pars()) {
            let drill = drill_lesson.drill(solved, &placer, &mut rng);
            let oracle =
                |place| stage_oracle::par(drill.start.tiles(), &goal, place, drill.placing.keep());
            assert_eq!(
                (drill.par.moves(), oracle(drill.placing.place())),
                (par, Some(par)),
                "{drill_lesson:?}"
            );
            assert_eq!(drill.other_choice.is_some(), drill_lesson == DrillLesson::RowOrColumn);
            if let Some(other) = &drill.other_choice {
                assert!(oracle(other.place()) >= Some(par + 6));
            }
        }
    }
}

/// Follows hints to the end, and returns the arrows that they named.
fn follow_hints(game: &mut Driver, say: Language) -> String {
    let mut arrows = String::new();
    while !game.screen().contains(say.at_par_with_help()) {
        let arrow = game.press("h").work().suggested_arrow().to_string();
        game.press(&arrow);
        arrows += &arrow;
    }
    arrows
}

fn counts(game: &Driver) -> Vec<(Lesson, u8)> {
    let count = |request: &Request| match *request {
        Request::Update(Update::Lesson(lesson, solved)) => Some((lesson, solved)),
        _ => None,
    };
    game.requests.iter().filter_map(count).collect()
}

#[test]
fn the_course_leads_to_training_with_its_words_whole_and_counts_only_unaided_pars() {
    for &say in Language::VARIANTS {
        let settings = Settings { language: Some(say), ..Settings::default() };
        let mut game = Driver::with("123405786".parse().unwrap(), settings, ColourDepth::None);
        game.press("l↑↑↑↑").shows(say.second_course()).press("\n").work();
        let mut expected = Vec::new();
        for drill_lesson in DRILL_LESSONS {
            let words = say.drill_lesson_words(drill_lesson);
            game.shows(say.demonstration()).press("\n");
            for _ in 0..drill_lesson.pars()[0] {
                game.wait(500);
            }
            game.shows(say.now_you_try()).press("\n").work();
            for (solved, par) in (1..).zip(drill_lesson.pars()) {
                game.shows(say.drill_lesson_title(drill_lesson))
                    .says(words.lines().last().unwrap());
                game.shows(&format!("{} {par}", say.par_label()));
                let arrows = follow_hints(&mut game, say);
                assert_eq!(counts(&game), expected);
                game.press("r").press(&arrows).press("\n").work();
                expected.push((Lesson::Fewer(drill_lesson), solved));
            }
        }
        assert_eq!(counts(&game), expected);
        game.shows(say.choosing_a_drill());
    }
}

#[test]
fn a_rung_is_stored_by_its_own_name() {
    assert_eq!(Lesson::named("row-or-column"), Some(Lesson::Fewer(DrillLesson::RowOrColumn)));
}
