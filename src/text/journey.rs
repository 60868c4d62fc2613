//! The journey: its boards' names, and its map.

use super::Language;
use crate::game::{JourneyBoard, Pack, WayOn};

/// In English and in Chinese.
type Name = (&'static str, &'static str);

const PACKS: [Name; Pack::ALL.len()] = [
    ("First steps", "第一步"),
    ("Rows and columns", "行与列"),
    ("Tight corners", "难解的角落"),
    ("The deep end", "深水区"),
    ("Fifteen", "十五块"),
];

#[rustfmt::skip]
const BOARDS: [Name; JourneyBoard::COUNT] = [
    ("One slide", "轻轻一滑"),
    ("Round a corner", "拐个弯"),
    ("Single file", "排队走"),
    ("A single turn", "转一圈"),
    ("Along the edge", "沿着边走"),
    ("One comes home", "一号回家"),
    ("Half a turn", "转半圈"),
    ("A pair goes in", "两块一起进"),
    ("Down the side", "侧边的两块"),

    ("Three in a corner", "角上的三块"),
    ("The left is done", "左列已拼好"),
    ("The top is done", "顶行已拼好"),
    ("No step wasted", "一步不浪费"),
    ("Two at the door", "两块在门口"),
    ("It looks done", "看似拼好了"),
    ("On its side", "侧躺着"),
    ("Break the row", "拆开顶行"),
    ("A quarter turn", "转了九十度"),

    ("Four came early", "四号来早了"),
    ("A train of three", "三节小火车"),
    ("A swapped pair", "两块换了位"),
    ("The long walk", "最远的路"),
    ("Undo it to do it", "不破不立"),
    ("Trading places", "互换座位"),
    ("Two rows swapped", "两行对调"),
    ("So near", "近在眼前"),
    ("Two small slips", "两处小错"),

    ("One place along", "都错一格"),
    ("Bottom on top", "底行在顶上"),
    ("Three corners", "三个角"),
    ("All in pairs", "两两对调"),
    ("Two countdowns", "两段倒数"),
    ("Upside down", "上下颠倒"),
    ("Backwards", "倒着数"),
    ("The deepest", "最深处"),
    ("Its twin", "它的孪生"),

    ("More room", "地方大了"),
    ("Round the rim", "绕边一圈"),
    ("The snake", "长蛇阵"),
    ("Fourteen, fifteen", "十四与十五"),
    ("A turned heart", "中心转了"),
    ("Two loose ends", "两个行尾"),
    ("The last two rows", "最后两行"),
    ("The big wheel", "摩天轮"),
    ("A true shuffle", "真正的乱局"),
];

impl Language {
    pub fn pack_name(self, pack: Pack) -> &'static str {
        self.name(PACKS[pack.index()])
    }

    pub fn board_name(self, board: JourneyBoard) -> &'static str {
        self.name(BOARDS[board.index()])
    }

    pub fn way_on(self, way: WayOn) -> &'static str {
        match way {
            WayOn::NewDeal => self.does_new(),
            WayOn::Map => self.to_the_journey(),
            WayOn::Board(_) => self.next_deal(),
        }
    }

    fn name(self, (english, chinese): Name) -> &'static str {
        match self {
            Self::En => english,
            Self::Zh => chinese,
        }
    }
}

sentences! {
    journey {
        En: "journey";
        Zh: "旅程";
    }
    map {
        En: "map";
        Zh: "地图";
    }
    does_journey {
        En: "the journey: 45 boards";
        Zh: "旅程：45 关，5 幅画";
    }
    to_the_journey {
        En: "to the journey";
        Zh: "踏上旅程";
    }
    other_pictures {
        En: "other pictures";
        Zh: "换一幅";
    }
    not_solved_yet {
        En: "not solved yet";
        Zh: "还没过关";
    }
    stars_of(earned: usize, all: usize) {
        En: "{earned} of {all} stars";
        Zh: "星星 {earned}/{all}";
    }
    about_journey {
        En: "Each board that you solve turns over a piece.\nPar is the fewest moves, and earns \
             three stars.";
        Zh: "每过一关，就翻开画的一块。\n用最短步数过关，得三颗星。";
    }
    picture_is_whole {
        En: "The picture is yours!";
        Zh: "这幅画归你了！";
    }
    put_it_on_the_tiles {
        En: "put it on the tiles";
        Zh: "把它印在方块上";
    }
    it_is_on_the_tiles(key: &str) {
        En: "It is on the tiles. In a game, {key} shows numbers too.";
        Zh: "已印在方块上。对局中按 {key} 可以显示数字。";
    }
    help_journey {
        En: "Play 45 boards, from one move to the 4×4, and uncover five pictures";
        Zh: "闯 45 关，从一步走到 4×4，揭开五幅画";
    }
    help_journey_format {
        En: "Print the boards and your stars, and play nothing";
        Zh: "只输出各关和你的星数，不进入游戏";
    }
    help_journey_json {
        En: "One JSON object a board";
        Zh: "每关一个 JSON 对象";
    }
    back_to_the_board {
        En: "back to the board";
        Zh: "回到这一关";
    }
    lesson_for_this {
        En: "a lesson for this board";
        Zh: "学一课再回来";
    }
    offer_lesson(key: &str) {
        En: "Stuck? Press {key} for a lesson on this.";
        Zh: "卡住了？按 {key} 学一课再回来。";
    }
    try_for_stars {
        En: "try alone, for stars";
        Zh: "自己再试，才有星";
    }
    pieces_turned(turned: usize, all: usize) {
        En: "{turned} of {all} pieces turned";
        Zh: "已翻开 {turned}/{all} 块";
    }
}
