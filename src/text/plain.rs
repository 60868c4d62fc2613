//! Plain play. These are read aloud, so they have no signs that a screen reader would pass over.

use super::counted;
use crate::{
    puzzle::{Excerpt, Tile},
    settings::Arrows,
};

sentences! {
    help_plain {
        En: "Play by lines of text, for a screen reader, a dumb terminal or a pipe";
        Zh: "用一行行文字来玩，适合读屏软件、简易终端和管道";
    }
    plain_welcome {
        En: "Type a tile's number to slide it into the gap, which is 0. Type ? for help.";
        Zh: "输入方块的编号，把它滑进空位；空位写作 0。输入 ? 查看帮助。";
    }
    plain_help(ways: &str) {
        En: "Put the tiles in order. Type one of these, and press Enter.\n\
             A number: slide that tile, with any between it and the gap.\n\
             up, down, left or right: {ways}.\n\
             h: a hint, which counts as help.\n\
             u: undo.\n\
             n: a new deal.\n\
             q: quit. The game is saved.\n\
             An empty line: the board again.";
        Zh: "把方块按顺序排好。输入下面的一项，再按 Enter。\n\
             数字：滑动这个方块，连同它和空位之间的方块。\n\
             上、下、左、右：{ways}。\n\
             h：提示，算作辅助。\n\
             u：撤销。\n\
             n：新开一局。\n\
             q：退出，对局会保存。\n\
             空行：再读一遍棋盘。";
    }
    plain_ways(arrows: Arrows) {
        Arrows::Tile => {
            En: "slide a tile that way, into the gap";
            Zh: "把方块朝这个方向滑进空位";
        }
        Arrows::Blank => {
            En: "move the gap that way";
            Zh: "把空位朝这个方向移动";
        }
    }
    plain_goal(goal: &str) {
        En: "The goal is {goal}.";
        Zh: "目标是 {goal}。";
    }
    plain_par(par: usize) {
        En: "Par {par}.";
        Zh: "最短 {par} 步。";
    }
    plain_moves(moves: usize) {
        En: "Moves {moves}.";
        Zh: "已走 {moves} 步。";
    }
    plain_hint(tile: Tile, left: &str) {
        En: "Slide {tile}. {left}.";
        Zh: "滑动 {tile}。{left}。";
    }
    plain_cannot_move(tiles: &str) {
        En: "That cannot move. Next to the gap are {tiles}.";
        Zh: "这样走不了。空位旁边是 {tiles}。";
    }
    plain_nothing_to_undo {
        En: "There is nothing to undo.";
        Zh: "没有可以撤销的步。";
    }
    plain_unknown(text: &Excerpt) {
        En: "{text} is not a tile, a direction or a command. Type ? for help.";
        Zh: "{text} 不是方块、方向或命令。输入 ? 查看帮助。";
    }
    plain_solved(moves: usize, time: &str) {
        En: "Solved in {}. Time {time}.", counted(moves, "move");
        Zh: "已还原，共 {moves} 步，用时 {time}。";
    }
    plain_stars(stars: usize) {
        En: "{} of 3.", counted(stars, "star");
        Zh: "获得 {stars} 颗星，满分 3 颗。";
    }
    plain_with_help {
        En: "No stars, since you had help.";
        Zh: "用过辅助，没有星。";
    }
    plain_after_the_end {
        En: "Type n for a new deal, or q to quit.";
        Zh: "输入 n 新开一局，输入 q 退出。";
    }
}
