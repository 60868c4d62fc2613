//! The cost of the methods by depth.

use super::counted;

sentences! {
    survey_title(boards: usize, goal: &str) {
        En: "Means of {} at each depth, toward {goal}", counted(boards, "board");
        Zh: "每个深度 {boards} 个局面的平均值，目标为 {goal}";
    }
    depth {
        En: "Depth";
        Zh: "深度";
    }
    boards_generated {
        En: "Boards generated";
        Zh: "生成的局面数";
    }
    branching_factor {
        En: "Effective branching factor";
        Zh: "有效分支因子";
    }
    boards_solved {
        En: "Boards solved";
        Zh: "解出的比例";
    }
    survey_limit {
        En: "limit";
        Zh: "超限";
    }
    about_survey_limit {
        En: "limit: a search got stuck or met a limit on some board, so there is no fair mean.";
        Zh: "超限：有的局面上搜索卡住了或达到了上限，平均值不再可信。";
    }
    surveying(number: usize, all: usize, depth: usize, method: &str) {
        En: "{number}/{all}: {method} at depth {depth}";
        Zh: "{number}/{all}：{method}，深度 {depth}";
    }
    survey_chart_title {
        En: "Search cost by solution depth";
        Zh: "搜索代价与解的深度";
    }
    depth_axis {
        En: "Length of the shortest solution (moves)";
        Zh: "最短解的步数";
    }
    generated_axis {
        En: "Boards generated (log scale)";
        Zh: "生成的局面数（对数刻度）";
    }
    limit_at_depths(depths: &str) {
        En: "(limit reached at {depths})";
        Zh: "（深度 {depths} 超限）";
    }
}
