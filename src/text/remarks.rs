//! The one line that the game offers in its header. Each must fit beside the title at 80 columns.

sentences! {
    offer_lessons(key: &str) {
        En: "A new deal. Press {key} for lessons.";
        Zh: "新的一局。第一次玩？按 {key} 看教程。";
    }
    game_resumed {
        En: "Resumed where you left off.";
        Zh: "继续上次的对局。";
    }
    game_dealt {
        En: "A new deal.";
        Zh: "新的一局。";
    }
    last_game_can_return(key: &str) {
        En: "{key} brings the last game back.";
        Zh: "按 {key} 可以回到刚才那一局。";
    }
    offer_guide(key: &str) {
        En: "Stuck? Press {key} for the guide.";
        Zh: "卡住了？按 {key} 让引导带你走。";
    }
    arrows_go_with_the_tile {
        En: "Arrows slide the tile, not the gap.";
        Zh: "方向键是方块滑动的方向，不是空位的。";
    }
    arrows_go_with_the_gap {
        En: "Arrows move the gap that way.";
        Zh: "方向键是空位移动的方向。";
    }
    offer_speed_view(key: &str) {
        En: "Racing? {key} has a speed view.";
        Zh: "想竞速？按 {key} 可切换到竞速视图。";
    }
}
