//! What the commands print for people.

use super::{Language, counted};
use crate::{
    puzzle::{Direction, Size, Tile},
    search::{Metric, Solution},
};

impl Language {
    /// What the route costs, and how much of that is proven.
    pub fn route_cost(self, solution: &Solution) -> String {
        let cost = match solution.metric() {
            Metric::Moves => return self.length_in_moves(solution),
            Metric::Runs => self.cost_in_runs(solution.cost()),
            Metric::Tiles => self.cost_in_tiles(solution.cost()),
        };
        match solution.lower_bound() {
            _ if solution.is_optimal() => self.proven_cost(&cost),
            0 => self.unbounded_cost(&cost),
            least => self.unproven_cost(&cost, least),
        }
    }

    /// One line, or two if the cost is not the length.
    pub fn length_and_cost(self, solution: &Solution) -> String {
        let cost = self.cost_of_each(solution);
        if solution.metric() == Metric::Moves {
            return cost;
        }
        format!("{cost}\n{}", self.length_line(&self.moves(solution.moves().len())))
    }

    /// The line that all the cheapest routes share.
    pub fn cost_of_each(self, solution: &Solution) -> String {
        match solution.metric() {
            Metric::Moves => self.length_line(&self.route_cost(solution)),
            Metric::Runs | Metric::Tiles => self.cost_line(&self.route_cost(solution)),
        }
    }

    fn length_in_moves(self, solution: &Solution) -> String {
        if solution.is_optimal() {
            self.proven_length(solution.moves().len())
        } else if solution.lower_bound() == 0 {
            self.unbounded_length(solution.moves().len())
        } else {
            self.unproven_length(solution.moves().len(), solution.lower_bound())
        }
    }
}

sentences! {
    // The way that a tile goes.
    way(direction: Direction) {
        Direction::Up => {
            En: "up";
            Zh: "上";
        }
        Direction::Down => {
            En: "down";
            Zh: "下";
        }
        Direction::Left => {
            En: "left";
            Zh: "左";
        }
        Direction::Right => {
            En: "right";
            Zh: "右";
        }
    }
    start_and_goal(start: &str, goal: &str) {
        En: "Start:  {start}\nGoal:   {goal}";
        Zh: "初始：{start}\n目标：{goal}";
    }
    place_line(tiles: &str) {
        En: "Place:  {tiles}";
        Zh: "归位：{tiles}";
    }
    not_tiles {
        En: "name tiles by their numbers, as 1,2,3 or 1-3";
        Zh: "请写方块上的数字，如 1,2,3 或 1-3";
    }
    no_tile_to_place(tile: u8, size: Size) {
        En: "--place names tile {tile}, but a {size} has only 1 to {}", size.cells() - 1;
        Zh: "--place 里有方块 {tile}，但 {size} 只有 1 到 {}", size.cells() - 1;
    }
    place_needs_auto(algorithm: &str) {
        En: "--place works only with the algorithm auto, not with {algorithm}";
        Zh: "--place 只能配合 auto 算法使用，不能用 {algorithm}";
    }
    place_counts_moves {
        En: "--place counts single moves: leave out --metric";
        Zh: "--place 只按步数计算：请去掉 --metric";
    }
    routes_need_auto(algorithm: &str) {
        En: "--routes works only with the algorithm auto, not with {algorithm}";
        Zh: "--routes 只能配合 auto 算法使用，不能用 {algorithm}";
    }
    not_a_route_count {
        En: "give a number of routes from 1 up, or all";
        Zh: "请给出解法的数量（至少 1），或 all";
    }
    route_heading(number: u64) {
        En: "Route {number}";
        Zh: "解法 {number}";
    }
    all_routes(count: u64) {
        En: "Routes: {count}";
        Zh: "解法数：{count}";
    }
    first_routes(count: u64) {
        En: "Routes: at least {count}";
        Zh: "解法数：至少 {count}";
    }
    length_line(length: &str) {
        En: "Length: {length}";
        Zh: "步数：{length}";
    }
    proven_length(moves: usize) {
        En: "{}, proven shortest", counted(moves, "move");
        Zh: "{moves} 步，已确认最短";
    }
    unproven_length(moves: usize, least: usize) {
        En: "at most {}, not proven shortest; no route has fewer than {least}", counted(moves, "move");
        Zh: "最多 {moves} 步，未确认最短；任何解法都不少于 {least} 步";
    }
    unbounded_length(moves: usize) {
        En: "at most {}, not proven shortest", counted(moves, "move");
        Zh: "最多 {moves} 步，未确认最短";
    }
    cost_line(cost: &str) {
        En: "Cost:   {cost}";
        Zh: "代价：{cost}";
    }
    cost_in_runs(runs: usize) {
        En: "{}", counted(runs, "run");
        Zh: "{runs} 次操作";
    }
    cost_in_tiles(sum: usize) {
        En: "a tile sum of {sum}";
        Zh: "方块数字之和 {sum}";
    }
    proven_cost(cost: &str) {
        En: "{cost}, proven cheapest";
        Zh: "{cost}，已确认最小";
    }
    unproven_cost(cost: &str, least: usize) {
        En: "{cost}, not proven cheapest; no route costs less than {least}";
        Zh: "{cost}，未确认最小；任何解法都不低于 {least}";
    }
    unbounded_cost(cost: &str) {
        En: "{cost}, not proven cheapest";
        Zh: "{cost}，未确认最小";
    }
    moves_line(letters: &str, convention: &str) {
        En: "Moves:  {letters} ({convention})";
        Zh: "走法：{letters}（{convention}）";
    }
    blank_convention {
        En: "u d l r: the way the blank goes";
        Zh: "u d l r：空位移动的方向";
    }
    tile_convention {
        En: "U D L R: the way the tile goes";
        Zh: "U D L R：方块移动的方向";
    }
    tiles_line(tiles: &str) {
        En: "Tiles:  {tiles}";
        Zh: "方块：{tiles}";
    }
    none {
        En: "none";
        Zh: "无";
    }
    search_line(method: &str, expanded: u64, time: &str) {
        En: "Search: {method}, {} expanded in {time}", counted(expanded as usize, "board");
        Zh: "搜索：{method}，扩展 {expanded} 个局面，用时 {time}";
    }
    first_step {
        En: "Step 0: the start";
        Zh: "第 0 步：初始局面";
    }
    later_step(number: usize, tile: Tile, way: &str, letter: &str) {
        En: "Step {number}: slide {tile} {way} ({letter})";
        Zh: "第 {number} 步：{tile} 向{way}滑（{letter}）";
    }
    limit_reached {
        En: "Limit reached";
        Zh: "已达上限";
    }
    error_line(message: &str) {
        En: "Error: {message}";
        Zh: "错误：{message}";
    }
    about_the_bars {
        En: "Bars show the boards expanded, on a log scale. Making tables is not timed.";
        Zh: "条形图为扩展的局面数，对数刻度。准备求解数据的时间不计在内。";
    }

    type_a_board(end_key: &str) {
        En: "Type a board such as 1 2 3/4 5 6/7 0 8, and a goal if you like; end with {end_key}.";
        Zh: "请输入局面，如 1 2 3/4 5 6/7 0 8，也可以再输入目标；按 {end_key} 结束。";
    }
    type_boards(end_key: &str) {
        En: "Type one board a line; end with {end_key}.";
        Zh: "每行输入一个局面；按 {end_key} 结束。";
    }
    use_file_flag(name: &str) {
        En: "to read a file, use --file {name}";
        Zh: "要读取文件，请用 --file {name}";
    }
    too_long_for_one {
        En: "the input is longer than 1 MiB; for many boards, use --batch";
        Zh: "输入超过 1 MiB；多个局面请用 --batch";
    }
    cannot_read(source: &str) {
        En: "cannot read {source}";
        Zh: "无法读取 {source}";
    }
    standard_input {
        En: "standard input";
        Zh: "标准输入";
    }
    not_a_time_limit {
        En: "give a number of seconds above 0, or none";
        Zh: "请给出大于 0 的秒数，或 none";
    }
    needs_a_terminal {
        En: "the game needs a terminal; from a script or a pipe, use `ninefold --plain` or \
             `ninefold solve`";
        Zh: "游戏需要在终端里运行；在脚本或管道中请用 `ninefold --plain` 或 `ninefold solve`";
    }

    dealing {
        En: "dealing…";
        Zh: "正在出题…";
    }
    no_thread {
        En: "the system had no room to start a thread";
        Zh: "系统资源不足，无法启动线程";
    }
    running(method: &str) {
        En: "running {method}";
        Zh: "正在运行 {method}";
    }
    building_tables_once(size: Size, percent: u8) {
        En: "building the {size} tables, once: {percent}%";
        Zh: "正在准备 {size} 的求解数据（只需一次）：{percent}%";
    }
    lines_done(done: &str, total: &str, left: &str) {
        En: "{done}/{total} lines, {left} left";
        Zh: "{done}/{total} 行，还需 {left}";
    }
    lines_so_far(done: &str, elapsed: &str) {
        En: "{done} lines in {elapsed}";
        Zh: "已处理 {done} 行，用时 {elapsed}";
    }

    flag_ignored(algorithm: &str, flag: &str) {
        En: "{algorithm} has no use for {flag}, and ignores it";
        Zh: "{algorithm} 用不到 {flag}，已忽略";
    }
    flag_is_for(flag: &str, algorithms: &str) {
        En: "{flag} is only for these algorithms: {algorithms}";
        Zh: "{flag} 只适用于这些算法：{algorithms}";
    }
    boards_repeat {
        En: "some of these boards repeat; --distinct prints none twice";
        Zh: "输出的局面有重复；加上 --distinct 可避免";
    }
    too_few_boards(boards: usize) {
        En: "too few boards for --distinct: those flags leave only {boards}";
        Zh: "局面太少，无法做到 --distinct：符合条件的只有 {boards} 个";
    }
    too_few_found(boards: usize) {
        En: "too few boards for --distinct: only {boards} could be found";
        Zh: "局面太少，无法做到 --distinct：只找到 {boards} 个";
    }
    too_many_distinct(most: usize) {
        En: "--distinct deals at most {most} boards";
        Zh: "--distinct 最多发 {most} 个局面";
    }
    counts_line(generated: u64, frontier: usize, branching: &str, depth: usize) {
        En: "Counts: {generated} generated, largest frontier {frontier}, branching factor \
             {branching}, max depth {depth}";
        Zh: "计数：生成 {generated} 个局面，边界最大 {frontier}，有效分支因子 {branching}，最大深度 {depth}";
    }
    terminal_is_dumb {
        En: "TERM is dumb, so this terminal cannot draw the game; use `ninefold --plain`";
        Zh: "TERM 为 dumb，这个终端画不出游戏界面；请使用 `ninefold --plain`";
    }
    reaches_the_goal {
        En: "The moves reach the goal.";
        Zh: "这样走可以还原。";
    }
    ends_at(board: &str) {
        En: "The moves do not reach the goal: they end at {board}.";
        Zh: "这样走不能还原，最后停在 {board}。";
    }
    replay_figures(moves: usize, runs: usize) {
        En: "Length: {}, or {}", counted(moves, "move"), counted(runs, "multi-tile move");
        Zh: "步数：{moves} 步，共 {runs} 次操作（一次可滑多块）";
    }
    shortest_is(par: usize) {
        En: "Par:    {par}";
        Zh: "最短：{par} 步";
    }
    no_such_game(number: usize, all: usize) {
        En: "there is no game {number}: you have finished {all}";
        Zh: "没有第 {number} 局：你一共完成了 {all} 局";
    }
    scrambling(size: Size) {
        En: "on a {size} (--size gives another)";
        Zh: "在 {size} 的棋盘上（可用 --size 指定其他大小）";
    }
}
