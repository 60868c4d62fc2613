//! The screens that open over the game.

use super::counted;
use crate::puzzle::Size;

sentences! {
    keys_here {
        En: "Keys";
    }
    close {
        En: "close";
    }
    cancel {
        En: "cancel";
    }
    select {
        En: "select";
    }
    change {
        En: "change";
    }
    scroll {
        En: "scroll";
    }
    the_goal {
        En: "the goal";
    }
    back_to_the_game {
        En: "back to the game";
    }

    chooser_title {
        En: "size, level and goal";
    }
    new_deal_box {
        En: "New deal";
    }
    size {
        En: "Size";
    }
    width {
        En: "Width alone";
    }
    level {
        En: "Level";
    }
    deal_kind {
        En: "Deal";
    }
    deal_daily {
        En: "daily";
    }
    deal_fresh {
        En: "fresh";
    }
    deal {
        En: "deal";
    }

    settings_box {
        En: "Settings";
    }
    changes_are_saved {
        En: "changes are saved at once";
    }
    changes_are_not_saved {
        En: "changes are not saved";
    }
    settings_left_alone {
        En: "Not saved: the settings file has a mistake, and is left as it is.";
    }
    keys_can_be_rebound {
        En: "Keys can be rebound in settings.toml.";
    }
    theme {
        En: "Theme";
    }
    theme_dark {
        En: "dark";
    }
    theme_light {
        En: "light";
    }
    theme_high_contrast {
        En: "high-contrast";
    }
    theme_none {
        En: "none";
    }
    tile_colours {
        En: "Tile colours";
    }
    colours_home {
        En: "home";
    }
    colours_fringe {
        En: "fringe";
    }
    arrows_move {
        En: "Arrows move";
    }
    arrows_tile {
        En: "tile";
    }
    arrows_blank {
        En: "blank";
    }
    animation {
        En: "Animation";
    }
    animation_slow {
        En: "slow";
    }
    animation_normal {
        En: "normal";
    }
    animation_fast {
        En: "fast";
    }
    animation_none {
        En: "none";
    }
    default_size {
        En: "Default size";
    }
    default_level {
        En: "Default level";
    }
    sample_away {
        En: "away";
    }
    sample_home {
        En: "at home";
    }
    sample_mistake {
        En: "mistake";
    }

    start {
        En: "Start";
    }
    start_example {
        En: "such as 867254301 or 8 6 7/2 5 4/3 0 1";
    }
    goal_example {
        En: "last, first, snail or a board; last if empty";
    }
    how_to_write {
        En: "Write 0 or x for the blank. A start and a goal can be pasted together.";
    }
    too_long_for_field(most: usize) {
        En: "That is too long: a field takes {most} characters.";
    }
    can_be_solved(size: Size) {
        En: "✓ This {size} can be solved. Enter plays it.";
    }
    start_or_goal {
        En: "start or goal";
    }
    clear {
        En: "clear";
    }
    play {
        En: "play";
    }

    race_title {
        En: "methods compared, log scale";
    }
    how_it_works {
        En: "how it works";
    }

    nothing_to_review {
        En: "There are no moves to review yet.";
    }
    move_of(number: usize, all: usize) {
        En: "Move {number} of {all}";
    }
    the_end {
        En: "The end";
    }
    goal_reached {
        En: "The goal is reached";
    }
    from_the_goal(moves: usize) {
        En: "{} from the goal", counted(moves, "move");
    }
    at_least_to_go(moves: usize) {
        En: "at least {moves} to go";
    }
    move_cost_two(played: &str) {
        En: "✗ {played} cost 2";
    }
    better {
        En: "Better: ";
    }
    move_was_best(played: &str) {
        En: "✓ {played} was best";
    }
    move_unproven(played: &str) {
        En: "{played}: unproven";
    }
    mistakes(count: usize) {
        En: "{}", counted(count, "mistake");
    }
    mistakes_proven(count: usize) {
        En: "{} proven", counted(count, "mistake");
    }
    analysing {
        En: "Analysing…";
    }
    moves_to_check(count: usize) {
        En: "{} to check", counted(count, "move");
    }
    moves_unproven(count: usize) {
        En: "{} unproven", counted(count, "move");
    }
    play_from_here {
        En: "play from here";
    }
    to_mistakes {
        En: "mistakes";
    }

    reading_records {
        En: "Reading the records…";
    }
    times_caption(slowest: &str) {
        En: "Times, up to {slowest}; ★ is the best";
    }
}
