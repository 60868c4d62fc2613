//! The journey: its boards' names, and its map.

use super::Language;
use crate::game::{JourneyBoard, Pack};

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
}
