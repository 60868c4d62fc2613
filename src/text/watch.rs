//! Watching a search.

use super::{Language, cost};
use crate::{
    puzzle::{Size, Tile},
    search::{
        Algorithm, Cause, Heuristic, Method, Metric, Term, Weight,
        classic::Side,
        trace::{Scored, TraceStep},
    },
};

impl Language {
    pub fn about_h(self, heuristic: Heuristic, metric: Metric, size: Size) -> String {
        let what = self.about_heuristic(heuristic);
        match metric {
            Metric::Moves => self.h_counts(what),
            Metric::Runs => self.h_in_runs(what, metric.moves_for_one(size)),
            Metric::Tiles => self.h_in_tiles(what),
        }
    }

    pub fn why_root(self, method: Method, step: &TraceStep) -> String {
        match step.bound.map(cost) {
            Some(bound) if step.number == 1 => self.why_first_round(&bound),
            Some(bound) if method == Method::Iddfs => self.why_deeper_round(&bound),
            Some(bound) => self.why_higher_bound(&bound),
            None if step.side == Side::Goal => self.why_goal_root().into(),
            None => self.why_start().into(),
        }
    }

    /// `runner_up` was second on the frontier.
    pub fn why_best(self, method: Method, taken: &Scored, runner_up: Option<&Scored>) -> String {
        let (name, value) = match method.algorithm() {
            Algorithm::Ucs => ('g', taken.g.into()),
            Algorithm::Greedy => ('h', taken.h),
            _ => ('f', taken.f),
        };
        match runner_up.filter(|other| other.f == taken.f) {
            None => self.why_lowest(name, &cost(value)),
            Some(other) if other.h > taken.h => {
                self.why_lowest_then_h(name, &cost(value), &cost(taken.h))
            }
            Some(_) => self.why_lowest_then_oldest(name, &cost(value)),
        }
    }

    /// What the letters and terms on the screen stand for.
    pub fn glossary(self, method: Method, metric: Metric) -> String {
        let g = self.about_g(metric);
        let h = match method.formula().unwrap_or_default().metric_of_h(metric) {
            Metric::Moves => self.h_means(),
            Metric::Runs | Metric::Tiles => self.h_means_cost(),
        };
        let terms = match (method.weight(), method.heuristic()) {
            (Some(Weight::ONE), _) => vec!["f = g + h", g, h],
            (Some(_), _) => vec!["f = g + W×h", g, h],
            (None, Some(_)) => vec![h, self.frontier_means()],
            (None, None) => vec![g, self.frontier_means()],
        };
        terms.join(" · ")
    }

    /// `None` for a term of one tile's own.
    pub fn shared_term(self, term: &Term) -> Option<String> {
        let listed =
            |tiles: &[Tile]| tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ");
        match &term.cause {
            Cause::Tile(_) => None,
            Cause::Conflict(tiles) => Some(self.conflict_term(&listed(tiles), &cost(term.moves))),
            Cause::Group(tiles) => Some(self.group_term(&listed(tiles), &cost(term.moves))),
        }
    }
}

sentences! {
    watch_title(method: &str, step: &str, all: &str, pace: &str) {
        En: "{method} · step {step} of {all} · {pace}";
        Zh: "{method} · 第 {step} / {all} 步 · {pace}";
    }
    running_at(speed: &str) {
        En: "running at {speed}/s";
        Zh: "播放中，每秒 {speed} 步";
    }
    paused_at(speed: &str) {
        En: "paused (speed {speed}/s)";
        Zh: "已暂停（每秒 {speed} 步）";
    }
    about_g(metric: Metric) {
        Metric::Moves => {
            En: "g: moves made";
            Zh: "g：已走步数";
        }
        Metric::Runs => {
            En: "g: straight runs made";
            Zh: "g：已用的操作次数";
        }
        Metric::Tiles => {
            En: "g: sum of the tiles moved";
            Zh: "g：已移动方块的数字之和";
        }
    }
    h_means_cost {
        En: "h: estimate of the cost left";
        Zh: "h：剩余代价的估计";
    }
    h_means {
        En: "h: estimate of the moves left";
        Zh: "h：剩余步数的估计";
    }
    frontier_means {
        En: "Frontier: boards that wait";
        Zh: "边界：等待处理的局面";
    }
    watch_it {
        En: "watch it";
        Zh: "观看";
    }
    run {
        En: "run";
        Zh: "播放";
    }
    to_the_end {
        En: "last step";
        Zh: "到结尾";
    }
    to_the_start {
        En: "start";
        Zh: "到开头";
    }
    explain_h {
        En: "explain h";
        Zh: "拆解 h";
    }
    about_watching {
        En: "Each step takes one board from the frontier, the boards that wait, and makes its \
            children. g is the cost of reaching a board, usually its moves, h an estimate of the \
            cost left, and f = g + h.";
        Zh: "每一步从边界（等待处理的局面）中取出一个局面，并生成它的子局面。g 是已花的代价（通常是步数），\
            h 是对剩余代价的估计，f = g + h。";
    }
    about_the_tree {
        En: "The tree grows downward, a level a move; a large one is sampled. The bright line \
            is the path to the board taken. Branches that the search has forgotten are \
            faint.";
        Zh: "搜索树向下生长，每走一步深一层；树很大时只画抽样。亮线是通往当前局面的路径，搜索\
            已经忘掉的分支颜色较淡。";
    }
    getting_ready {
        En: "Getting ready…";
        Zh: "准备中…";
    }
    board_taken {
        En: "Board taken";
        Zh: "取出的局面";
    }
    child_by(arrow: char) {
        En: "Child: blank{arrow}";
        Zh: "子局面 空位{arrow}";
    }
    child_of_step(step: u32, arrow: char) {
        En: "from {step} {arrow}";
        Zh: "来自 {step} {arrow}";
    }
    tree_title(top: u32, bottom: u32) {
        En: "Tree, depth {top}–{bottom}";
        Zh: "搜索树，深度 {top}–{bottom}";
    }
    next_in_line {
        En: "Next on the frontier";
        Zh: "边界的队首";
    }
    and_more(count: &str) {
        En: "and {count} more";
        Zh: "还有 {count} 个";
    }
    counts_box {
        En: "So far";
        Zh: "目前为止";
    }
    bound {
        En: "Bound";
        Zh: "阈值";
    }
    h_counts(what: &str) {
        En: "h counts {what}.";
        Zh: "h 是{what}。";
    }
    h_in_tiles(what: &str) {
        En: "h counts {what}, priced by tile.";
        Zh: "h 是{what}，按方块的数字计价。";
    }
    h_in_runs(what: &str, longest: usize) {
        En: "h counts {what}; divided by {longest}, rounded down.";
        Zh: "h 是{what}，再除以 {longest} 并向下取整。";
    }
    conflict_term(tiles: &str, moves: &str) {
        En: "{tiles} must pass: +{moves}";
        Zh: "{tiles} 需要让路：+{moves}";
    }
    group_term(tiles: &str, moves: &str) {
        En: "Tiles {tiles}: {moves}";
        Zh: "方块 {tiles}：{moves}";
    }

    why_start {
        En: "The search takes the start (left), and makes a child for each legal move.";
        Zh: "搜索取出初始局面（左），每种走法生成一个子局面。";
    }
    why_goal_root {
        En: "The goal's side has the smaller frontier, so it begins to grow.";
        Zh: "目标一侧的边界更小，所以从目标开始扩展。";
    }
    why_first_round(bound: &str) {
        En: "The first round begins with the start. Its own f, {bound}, is the bound.";
        Zh: "第一轮从初始局面开始，阈值就是它的 f：{bound}。";
    }
    why_deeper_round(bound: &str) {
        En: "The last round found nothing, so the search starts over, to depth {bound}.";
        Zh: "上一轮没有找到，于是从头再来，这次深度到 {bound}。";
    }
    why_higher_bound(bound: &str) {
        En: "The last round found nothing, so the search starts over with the bound raised to \
            {bound}, the lowest f that it dropped.";
        Zh: "上一轮没有找到，于是从头再来；阈值提高到 {bound}，即被舍弃的最小的 f。";
    }
    why_deeper {
        En: "It is the first child queued in the last step: depth first goes on down.";
        Zh: "它是上一步入队的第一个子局面：深度优先，继续往下走。";
    }
    why_back_up(step: u32) {
        En: "The last step queued nothing, so the search backs up to step {step} and takes \
            its next child.";
        Zh: "上一步没有局面入队，于是回溯到第 {step} 步，取它的下一个子局面。";
    }
    why_oldest(depth: u32) {
        En: "It has waited longest, so every board at a depth under {depth} is done.";
        Zh: "它等待得最久，说明深度小于 {depth} 的局面都已处理完。";
    }
    why_oldest_on_side {
        En: "It has waited longest on the side that had the smaller frontier, which grows by \
            a whole layer.";
        Zh: "边界较小的一侧整层扩展，而它在这一侧等待得最久。";
    }
    why_lowest(name: char, value: &str) {
        En: "It has the lowest {name} on the frontier: {value}.";
        Zh: "它的 {name} 在边界上最小：{value}。";
    }
    why_lowest_then_h(name: char, value: &str, h: &str) {
        En: "It ties for the lowest {name}, {value}, and wins by the lowest h, {h}.";
        Zh: "它的 {name} 并列最小（{value}），其中它的 h 最小（{h}）。";
    }
    why_lowest_then_oldest(name: char, value: &str) {
        En: "It ties for the lowest {name}, {value}, and wins by having waited longest.";
        Zh: "它的 {name} 并列最小（{value}），其中它等待得最久。";
    }
    why_in_the_beam(depth: u32) {
        En: "It has the lowest h of the boards that the beam still holds at depth {depth}.";
        Zh: "束中深度为 {depth} 的剩余局面里，它的 h 最小。";
    }
    why_climbed {
        En: "It had the lowest h of the last step's children, and lower than their parent's.";
        Zh: "上一步的子局面中它的 h 最小，而且小于父局面的 h。";
    }
    why_no_worse {
        En: "The last step's random move did not raise h, so it was made.";
        Zh: "上一步随机选的走法没有使 h 变大，所以接受。";
    }
    why_by_chance {
        En: "The last step's random move raised h, but chance let it be made.";
        Zh: "上一步随机选的走法使 h 变大，但按概率接受了。";
    }
    why_stayed {
        En: "The last step's random move raised h and was passed over, so it tries another.";
        Zh: "上一步随机选的走法使 h 变大，未被接受，于是再试一次。";
    }
    search_found(length: &str) {
        En: "The search is over: {length}.";
        Zh: "搜索结束：{length}。";
    }
    search_stopped(cause: &str) {
        En: "The search stopped: {cause}.";
        Zh: "搜索中止：{cause}。";
    }
    log_is_full(result: &str) {
        En: "There was no room to record the later steps. {result}";
        Zh: "之后的步骤已无处记录。{result}";
    }
    h_title(h: &str) {
        En: "h = {h}, by tile";
        Zh: "h = {h}，按方块拆解";
    }
}
