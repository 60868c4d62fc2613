//! A search's steps, in a table or a picture.

use super::{Language, cost, counted};
use crate::search::{
    Method, Metric, Weight,
    classic::{Fate, Side},
    trace::{Outcome, Scored},
};

impl Language {
    pub fn fate(self, fate: Fate, metric: Metric) -> &'static str {
        match fate {
            Fate::Queued => self.fate_queued(),
            Fate::Requeued if metric == Metric::Moves => self.fate_shorter(),
            Fate::Requeued => self.fate_requeued(),
            Fate::Repeated => self.fate_repeated(),
            Fate::OverBound => self.fate_over_bound(),
            Fate::Rejected => self.fate_rejected(),
            Fate::Found => self.fate_found(),
        }
    }

    pub fn outcome(self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Taken(_) => self.legend_taken(),
            Outcome::Waiting => self.legend_waiting(),
            Outcome::Repeated => self.legend_repeated(),
            Outcome::OverBound => self.fate_over_bound(),
            Outcome::Rejected => self.fate_rejected(),
            Outcome::Found => self.legend_found(),
        }
    }

    /// What sets these steps apart from the rest of a search, if anything does.
    pub fn phase(self, side: Option<Side>, bound: Option<f64>) -> Option<String> {
        let side = side.map(|side| {
            if side == Side::Start { self.grown_from_start() } else { self.grown_from_goal() }
        });
        side.map(String::from).or(bound.map(|bound| self.round_with_bound(&cost(bound))))
    }
}

/// Those of g, h and f that the method uses, with their names.
pub fn figures(method: Method, node: &Scored) -> Vec<(char, String)> {
    let all = [
        ('g', node.g.into(), true),
        ('h', node.h, method.heuristic().is_some()),
        ('f', node.f, method.formula().is_some()),
    ];
    all.into_iter()
        .filter(|&(.., is_used)| is_used)
        .map(|(name, value, _)| (name, cost(value)))
        .collect()
}

/// `f=2+3=5`, or as much of that as the method uses.
pub fn sum(method: Method, node: &Scored) -> String {
    let g = node.g;
    let h = cost(node.h);
    let f = cost(node.f);
    match method.weight() {
        Some(weight) if weight != Weight::ONE => format!("{g}+{weight}×{h}={f}"),
        Some(_) if node.h.fract() != 0.0 => format!("{g}+{h}={f}"),
        Some(_) => format!("f={g}+{h}={f}"),
        None if method.heuristic().is_some() => format!("h={h}"),
        None => format!("g={g}"),
    }
}

sentences! {
    method_line(method: &str, order: &str) {
        En: "Method: {method}, with children in the order {order} (the way the blank goes)";
        Zh: "算法：{method}，子局面按 {order} 的顺序生成（空位移动的方向）";
    }
    step_column {
        En: "Step";
        Zh: "步骤";
    }
    source_column {
        En: "From";
        Zh: "来自";
    }
    board_column {
        En: "Board";
        Zh: "局面";
    }
    frontier {
        En: "Frontier";
        Zh: "边界";
    }
    frontier_after(size: usize) {
        En: "frontier {size}";
        Zh: "边界 {size}";
    }
    fate_queued {
        En: "queued";
        Zh: "入队";
    }
    fate_requeued {
        En: "queued again";
        Zh: "再入队";
    }
    fate_shorter {
        En: "shorter: queued";
        Zh: "更短：再入队";
    }
    fate_repeated {
        En: "met before";
        Zh: "重复";
    }
    fate_over_bound {
        En: "over the bound";
        Zh: "超出阈值";
    }
    fate_rejected {
        En: "passed over";
        Zh: "未选中";
    }
    fate_found {
        En: "found";
        Zh: "找到";
    }
    grown_from_start {
        En: "From the start";
        Zh: "从初始局面出发";
    }
    grown_from_goal {
        En: "From the goal";
        Zh: "从目标出发";
    }
    round_with_bound(bound: &str) {
        En: "Round with bound {bound}";
        Zh: "阈值为 {bound} 的一轮";
    }
    steps_not_shown(count: u64) {
        En: "… {} not shown; --steps all shows them.", counted(count as usize, "later step");
        Zh: "…… 还有 {count} 步未显示；用 --steps all 可全部显示。";
    }
    cannot_trace(algorithm: &str) {
        En: "{algorithm} is no textbook search, so it has no steps to count; try astar";
        Zh: "{algorithm} 不是教科书式的搜索，没有可追踪的步骤；请试试 astar";
    }
    open_list(boards: &str) {
        En: "OPEN:   {boards}";
        Zh: "OPEN 表：  {boards}";
    }
    closed_list(boards: &str) {
        En: "CLOSED: {boards}";
        Zh: "CLOSED 表：{boards}";
    }
    lists_need_text_or_json {
        En: "--lists needs --format text or json";
        Zh: "--lists 只能与 --format text 或 json 同用";
    }
    not_a_step_count {
        En: "give a number of steps, or all";
        Zh: "请给出步骤数，或 all";
    }
    picture_too_large(most: u64) {
        En: "a picture holds at most {most} steps: give --steps {most} or fewer";
        Zh: "一张图最多容纳 {most} 步：请把 --steps 设为不超过 {most}";
    }

    legend_taken {
        En: "expanded, in this order";
        Zh: "已扩展，数字为次序";
    }
    legend_waiting {
        En: "on the frontier";
        Zh: "在边界上";
    }
    legend_repeated {
        En: "repeated, so dropped";
        Zh: "重复，已舍弃";
    }
    legend_found {
        En: "ends the search";
        Zh: "搜索到此结束";
    }
    legend_route {
        En: "the route found";
        Zh: "找到的解";
    }
    legend_letters {
        En: "u d l r: the blank's move";
        Zh: "u d l r：空位的移动";
    }
    legend_asides {
        En: "Read row by row. A triangle counts the boards generated in branches that \
            leave the route there.";
        Zh: "解按行从左到右排列。三角形下的数字，是从该处岔开的分支中生成的局面数。";
    }
    earlier_rounds(count: &str) {
        En: "This is the last round. Those before it generated {count} boards.";
        Zh: "图中是最后一轮。此前各轮共生成 {count} 个局面。";
    }
    boards_left_out {
        En: "more";
        Zh: "个局面从略";
    }
    picture_outlines(steps: u64) {
        En: "{}, summed up along the route.", counted(steps as usize, "step");
        Zh: "共 {steps} 步，图中沿解的路径汇总。";
    }
    picture_title(method: &str, start: &str, goal: &str) {
        En: "{method}: {start} → {goal}";
        Zh: "{method}：{start} → {goal}";
    }
    picture_steps(shown: usize, all: u64) {
        En: "Steps shown: {shown} of {all}.";
        Zh: "共 {all} 步，图中画出 {shown} 步。";
    }
    picture_result(length: &str, expanded: u64, generated: u64) {
        En: "Route: {length}. {expanded} expanded, {generated} generated.";
        Zh: "解：{length}。扩展 {expanded} 个，生成 {generated} 个。";
    }
}
