//! The library's errors. Their `Display` is the English.

use std::{error::Error, fmt};

use super::Language::{self, En};
use crate::{
    deal::DealError,
    puzzle::{BLANK, Excerpt, Fault, IllegalMove, InputError, Place, Size, Tile, Unsolvable},
    search::{Limit, Method, SolveError, Unsuited},
};

macro_rules! errors_in_english {
    ($($error:ty => $words:ident),+) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(&En.$words(self))
            }
        }

        impl Error for $error {}
    )+};
}

errors_in_english! {
    InputError => input_error,
    IllegalMove => illegal_move,
    Unsolvable => unsolvable,
    Limit => limit,
    Unsuited => unsuited,
    SolveError => solve_error,
    DealError => deal_error
}

impl Language {
    pub fn input_error(self, error: &InputError) -> String {
        match error.fault() {
            Fault::Within(place, error) => {
                self.within(&self.place(*place), &self.input_error(error))
            }
            Fault::NotASize(text) => self.not_a_size(text),
            Fault::NotAnOrder(text) => self.not_an_order(text),
            Fault::NotAWeight(text) => self.not_a_weight(text),
            Fault::NotAMethod(text) => self.not_a_method(text),
            Fault::NotAName { text, names } => self.not_a_name(text, names),
            &Fault::Sides { rows, cols } => self.sides_out_of_range(rows, cols),
            &Fault::TileCount { size, found } => self.wrong_tile_count(size, found),
            Fault::NoSuchTile { tile, size } => self.no_such_tile(tile, *size),
            &Fault::Twice { tile, missing } => self.twice(&self.tile(tile), &self.tile(missing)),
            Fault::NotATile(text) => self.not_a_tile(text),
            &Fault::Ragged { row, found, expected } => self.ragged(row, found, expected),
            &Fault::NoShape(tiles) => self.no_shape(tiles),
            &Fault::OtherSize { found, given } => self.other_size(found, given),
            &Fault::AmbiguousSize(size) => self.ambiguous_size(size),
            &Fault::GoalSize { goal, start } => self.goal_size(goal, start),
            Fault::Stray(text) => self.stray_numbers(text),
            &Fault::PartGrids { rows, height } => self.part_grids(rows, height),
            Fault::UnknownLabel(words) => self.unknown_label(words),
            Fault::OtherBlank => self.other_blank().into(),
            Fault::OpenComment => self.open_comment().into(),
            &Fault::TooManyNumbers(most) => self.too_many_numbers(most),
            &Fault::TooManyBoards(count) => self.too_many_boards(count),
            &Fault::NotOneBoard(count) => self.not_one_board(count),
            Fault::Labels => self.bad_labels().into(),
            &Fault::GoalNotRead { line } => self.goal_not_read(line),
            Fault::NotAMove { number, text } => self.not_a_move(*number, text),
            Fault::GoalAlone => self.goal_alone().into(),
            Fault::StartAlone => self.start_alone().into(),
            Fault::Positions => self.positions().into(),
            Fault::ByColumns => self.by_columns().into(),
            Fault::OtherColumns => self.other_columns().into(),
            Fault::NoBoardOnLine => self.no_board_on_line().into(),
            Fault::LikeHeader => self.like_header().into(),
            Fault::ColumnsOutOfOrder => self.columns_out_of_order().into(),
            &Fault::Miscount { stated, found } => self.miscount(stated, found),
            &Fault::CountIsHalf { stated, found } => self.count_is_half(stated, found),
            Fault::LineTooLong => self.line_too_long().into(),
            Fault::TwoGoals => self.two_goals().into(),
            Fault::NotAGoal(text) => self.not_a_goal(text),
            Fault::Empty => self.no_board().into(),
            Fault::TooLong => self.input_too_long().into(),
        }
    }

    /// The same, with the flag that would mend it if there is one.
    pub fn input_error_with_flag(self, error: &InputError) -> String {
        let message = self.input_error(error);
        match error.cause() {
            Fault::NoShape(_) | Fault::AmbiguousSize(_) => {
                self.or_use(&message, "--size ROWSxCOLUMNS")
            }
            Fault::TooManyBoards(_) | Fault::TooManyNumbers(_) | Fault::UnknownLabel(_) => {
                self.or_use(&message, "--batch")
            }
            Fault::GoalNotRead { .. } => self.or_use(&message, "--goal"),
            _ => message,
        }
    }

    pub fn place(self, place: Place) -> String {
        match place {
            Place::Row(row) => self.row_number(row),
            Place::Line(line) => self.line_number(line),
            Place::Start => self.in_the_start().into(),
            Place::Goal => self.in_the_goal().into(),
        }
    }

    fn tile(self, tile: Tile) -> String {
        if tile == BLANK { self.the_blank().into() } else { tile.to_string() }
    }

    fn illegal_move(self, error: &IllegalMove) -> String {
        self.blank_would_leave(error.index + 1, error.direction.letter())
    }

    pub fn unsolvable(self, reason: &Unsolvable) -> String {
        let [start, goal] = reason.invariants().map(|count| {
            if count % 2 == 0 { self.even_count(count) } else { self.odd_count(count) }
        });
        let rows = if reason.counts_rows() { self.plus_rows() } else { "" };
        let names: Vec<String> = reason.reachable().map(|goal| format!("\"{goal}\"")).collect();
        let way_out = match &names[..] {
            [] => self.reaches_no_named_goal().into(),
            _ => self.reaches_goals(&names),
        };
        self.parity_differs(rows, &start, &goal, &way_out)
    }

    pub fn limit(self, limit: &Limit) -> String {
        String::from(match limit {
            Limit::Time => self.time_limit_reached(),
            Limit::Memory => self.memory_limit_reached(),
            Limit::SystemMemory => self.no_more_memory(),
            Limit::Cancelled => self.search_cancelled(),
            Limit::Depth => self.depth_limit_reached(),
            Limit::Stuck => self.search_stuck(),
            Limit::Tables => self.no_room_for_tables(),
        })
    }

    fn unsuited(self, reason: &Unsuited) -> String {
        match *reason {
            Unsuited::Permutations { cells, most } => self.too_many_permutations(cells, most),
            Unsuited::Tables { cells, most } => self.too_large_for_tables(cells, most),
        }
    }

    /// Why a method gave no route. The error alone has English for a method that does not suit.
    pub fn failure(self, error: &SolveError, method: Method, size: Size) -> String {
        match (error, method.check_size(size)) {
            (SolveError::Unsuited(_), Err(reason)) => self.unsuited(&reason),
            (SolveError::Stopped { limit: Limit::Stuck, .. }, _) => {
                self.within(&self.solve_error(error), self.why_stuck(method))
            }
            _ => self.solve_error(error),
        }
    }

    fn why_stuck(self, method: Method) -> &'static str {
        match method {
            Method::Beam(..) => self.beam_ran_out(),
            Method::Annealing(_) => self.annealing_cooled(),
            _ => self.no_lower_child(),
        }
    }

    fn solve_error(self, error: &SolveError) -> String {
        match error {
            SolveError::Unsolvable(reason) => self.unsolvable(reason),
            SolveError::Stopped { limit: Limit::Tables, .. } => self.limit(&Limit::Tables),
            SolveError::Stopped { limit, effort } => {
                self.stopped_after(&self.limit(limit), effort.expanded)
            }
            SolveError::Unsuited(reason) => reason.clone(),
        }
    }

    pub fn deal_error(self, error: &DealError) -> String {
        match error {
            &DealError::OutOfRange { wanted, size, most } => self.cannot_deal(wanted, size, most),
            DealError::Goal(error) => self.input_error(error),
        }
    }
}

sentences! {
    within(place: &str, message: &str) {
        En: "{place}: {message}";
        Zh: "{place}：{message}";
    }
    or_use(message: &str, flag: &str) {
        En: "{message}, or use {flag}";
        Zh: "{message}，或使用 {flag}";
    }
    row_number(row: usize) {
        En: "row {row}";
        Zh: "棋盘第 {row} 行";
    }
    line_number(line: u64) {
        En: "line {line}";
        Zh: "第 {line} 行";
    }
    in_the_start {
        En: "start";
        Zh: "初始局面";
    }
    in_the_goal {
        En: "goal";
        Zh: "目标";
    }
    the_blank {
        En: "the blank";
        Zh: "空位";
    }
    not_a_size(text: &Excerpt) {
        En: "\"{text}\" is not a size: write 4, or rows by columns as 3x4";
        Zh: "“{text}”不是有效的大小：请写 4，或按“行x列”写成 3x4";
    }
    not_an_order(text: &Excerpt) {
        En: "\"{text}\" is not an order: write u, d, l and r, once each, for the ways that the \
             blank goes";
        Zh: "“{text}”不是有效的顺序：请把 u、d、l、r（空位移动的方向）各写一次";
    }
    not_a_weight(text: &Excerpt) {
        En: "\"{text}\" is not a weight: give a number from 0 to a million, such as 1.5";
        Zh: "“{text}”不是有效的权重：请给出 0 到一百万之间的数，如 1.5";
    }
    not_a_method(text: &Excerpt) {
        En: "\"{text}\" is not a method: a blind search takes no heuristic, and a number after \
             one is a weight for astar or idastar, or a whole width for beam, as in \
             astar:manhattan:2";
        Zh: "“{text}”不是有效的算法：盲目搜索不带启发函数；启发函数后的数字是 astar、idastar \
             的权重或 beam 的束宽（正整数），如 astar:manhattan:2";
    }
    not_a_name(text: &Excerpt, names: &[&str]) {
        En: "\"{text}\" is not one of: {}", names.join(", ");
        Zh: "“{text}”不在可选范围内：{}", names.join("、");
    }
    sides_out_of_range(rows: usize, cols: usize) {
        En: "{rows}×{cols} is out of range: each side must be 2 to 10";
        Zh: "{rows}×{cols} 超出范围：每边须在 2 到 10 之间";
    }
    wrong_tile_count(size: Size, found: usize) {
        En: "a {size} board has {} tiles counting the blank, but there are {found}", size.cells();
        Zh: "{size} 的棋盘连空位共 {} 格，这里却有 {found} 格", size.cells();
    }
    no_such_tile(tile: &Excerpt, size: Size) {
        En: "there is no tile {tile} on a {size} board";
        Zh: "{size} 的棋盘上没有方块 {tile}";
    }
    twice(tile: &str, missing: &str) {
        En: "{tile} appears twice, and {missing} is missing";
        Zh: "{tile} 出现了两次，却少了 {missing}";
    }
    not_a_tile(text: &Excerpt) {
        En: "\"{text}\" is not a tile: write numbers, with 0 for the blank";
        Zh: "“{text}”不是方块：请写数字，空位写 0";
    }
    ragged(row: usize, found: usize, expected: usize) {
        En: "row {row} has {found} where the others have {expected} tiles; write the blank as 0";
        Zh: "棋盘第 {row} 行有 {found} 格，其他行却有 {expected} 格；空位请写成 0";
    }
    no_shape(tiles: usize) {
        En: "{tiles} tiles do not make a square: check for a missing one, or part the rows with /";
        Zh: "{tiles} 格排不成正方形：请检查有没有漏写，或用 / 分隔各行";
    }
    other_size(found: Size, given: Size) {
        En: "the rows make a {found} board, where a {given} is expected";
        Zh: "写出的棋盘是 {found}，应有的大小却是 {given}";
    }
    ambiguous_size(size: Size) {
        En: "the text says {size}, and may give the width or the height first: part the rows with /";
        Zh: "文中写着 {size}，但分不清先写的是宽还是高：请用 / 分隔各行";
    }
    goal_size(goal: Size, start: Size) {
        En: "the goal is {goal}, but the start is {start}";
        Zh: "目标是 {goal}，初始局面却是 {start}";
    }
    stray_numbers(text: &Excerpt) {
        En: "\"{text}\" is neither the board's size nor part of a whole board: complete it, with \
             0 for the blank, or put # before it";
        Zh: "“{text}”既不是棋盘的大小，也不属于一个完整的局面：请补全（空位写 0），或在它前面写 #";
    }
    part_grids(rows: usize, height: usize) {
        En: "these {rows} rows do not part into boards of {height}: check for a lost row, and put \
             an empty line between the boards";
        Zh: "这 {rows} 行无法按每个棋盘 {height} 行分完：请检查是否少了一行，并在棋盘之间空一行";
    }
    unknown_label(words: &Excerpt) {
        En: "\"{words}\" does not say which board is the goal: write start: and goal: before them";
        Zh: "从“{words}”看不出哪个局面是目标：请在两个局面前分别写上“初始：”和“目标：”";
    }
    other_blank {
        En: "only some of the boards have their highest number for the blank: check for one that \
             is cut short, write each blank as 0, or put # before a note";
        Zh: "只有部分局面用最大的数字表示空位：请检查是否有局面不完整，把空位都写成 0，或在注释前写 #";
    }
    open_comment {
        En: "a comment is opened and never closed";
        Zh: "有一段注释没有结束";
    }
    too_many_numbers(most: usize) {
        En: "there are more than {most} numbers: give a start and at most one goal";
        Zh: "数字超过 {most} 个：请只给一个初始局面，最多再加一个目标";
    }
    too_many_boards(count: usize) {
        En: "found {count} boards: give a start and at most one goal";
        Zh: "读到 {count} 个局面：请只给一个初始局面，最多再加一个目标";
    }
    not_one_board(count: usize) {
        En: "found {count} boards where one was expected";
        Zh: "应有一个局面，却读到 {count} 个";
    }
    bad_labels {
        En: "the labels must name one start and one goal, each before its board";
        Zh: "标签须分别指明一个初始局面和一个目标，并写在各自的局面之前";
    }
    goal_not_read(line: u64) {
        En: "line {line} speaks of a goal, but no board is one: write its tiles after goal: and \
             outside any comment";
        Zh: "第 {line} 行提到了目标，却没有作为目标的局面：请在注释之外，于“目标：”后写出它的方块";
    }
    two_goals {
        En: "the goal is given twice, and the two differ";
        Zh: "目标给了两次，且两者不同";
    }
    not_a_goal(text: &Excerpt) {
        En: "\"{text}\" is not a goal: write last, first, snail or a board";
        Zh: "“{text}”不是有效的目标：请写 last、first、snail 或一个局面";
    }
    no_board {
        En: "no board found: write one like 1 2 3/4 5 6/7 0 8";
        Zh: "没有读到局面：请写成 1 2 3/4 5 6/7 0 8 这样";
    }
    input_too_long {
        En: "the input is longer than 1 MiB";
        Zh: "输入超过 1 MiB";
    }

    parity_differs(rows: &str, start: &str, goal: &str, way_out: &str) {
        En: "No solution: inversions (pairs of tiles out of order){rows} come to {start} in the \
             start and {goal} in the goal, and no move changes that parity. {way_out}";
        Zh: "无解：颠倒次数（逆序数，即顺序颠倒的方块有几对）{rows}在初始局面中是 {start}，在目标\
             中是 {goal}，而无论怎么走，奇偶都不会变。{way_out}";
    }
    plus_rows {
        En: ", plus rows below the blank,";
        Zh: "加上空位下方的行数，";
    }
    even_count(count: usize) {
        En: "{count} (even)";
        Zh: "{count}（偶）";
    }
    odd_count(count: usize) {
        En: "{count} (odd)";
        Zh: "{count}（奇）";
    }
    reaches_no_named_goal {
        En: "It reaches no named goal; swapping any two tiles would make it solvable.";
        Zh: "它到不了任何预设目标；任意交换两个方块即可有解。";
    }
    reaches_goals(names: &[String]) {
        En: "This start can reach the goal {}.", names.join(" or ");
        Zh: "这个局面可以到达目标 {}。", names.join(" 或 ");
    }

    time_limit_reached {
        En: "the time limit was reached";
        Zh: "已达时间上限";
    }
    depth_limit_reached {
        En: "the depth limit was reached with no route";
        Zh: "深度上限以内没有解";
    }
    search_stuck {
        En: "the local search got stuck";
        Zh: "局部搜索卡住了";
    }
    beam_ran_out {
        En: "no board in the beam has a new child; a wider beam may find a route";
        Zh: "束中的局面都没有新的子局面；加大束宽也许能找到解";
    }
    annealing_cooled {
        En: "it cooled before it reached the goal; another --seed may find a route";
        Zh: "到达目标之前温度已降到最低；换一个 --seed 也许能找到解";
    }
    no_lower_child {
        En: "no move lowers h, though the board has a solution";
        Zh: "局面有解，但没有一步能使 h 变小";
    }
    memory_limit_reached {
        En: "the memory limit was reached";
        Zh: "已达内存上限";
    }
    no_more_memory {
        En: "the system had no more memory";
        Zh: "系统内存不足";
    }
    search_cancelled {
        En: "the search was cancelled";
        Zh: "搜索已取消";
    }
    no_room_for_tables {
        En: "the system had no room to build the pattern tables";
        Zh: "系统资源不足，无法准备求解数据";
    }
    stopped_after(limit: &str, boards: u64) {
        En: "{limit} after {boards} boards";
        Zh: "{limit}，已扩展 {boards} 个局面";
    }
    too_many_permutations(cells: usize, most: usize) {
        En: "bfs-cantor needs a byte for each of the {cells}! permutations; it serves up to {most} cells";
        Zh: "bfs-cantor 要为全部 {cells}! 种排列各留一个字节，最多支持 {most} 格";
    }
    too_large_for_tables(cells: usize, most: usize) {
        En: "pattern tables serve up to {most} cells, and this board has {cells}";
        Zh: "求解数据（模式库）最多支持 {most} 格，而这个棋盘有 {cells} 格";
    }
    cannot_deal(wanted: usize, size: Size, most: usize) {
        En: "cannot deal a board exactly {wanted} moves out: on a {size} with this goal, ninefold \
             can deal 1 to {most}";
        Zh: "出不了恰好 {wanted} 步的题：对这个目标的 {size} 棋盘，可出 1 到 {most} 步";
    }
    goal_alone {
        En: "this board is labelled as a goal, and has no start; in a batch, give one goal \
            for all with --goal, or one each with --pairs";
        Zh: "这个局面标为目标，却没有初始局面；批量输入中，可用 --goal 指定共同的目标，或用 \
            --pairs 逐个配对";
    }
    start_alone {
        En: "this start has no goal after it";
        Zh: "这个初始局面后面没有目标";
    }
    positions {
        En: "this seems to list each tile's position: write the tile on each cell instead";
        Zh: "这似乎是各方块所在位置的列表：请改为逐格写出方块";
    }
    by_columns {
        En: "this seems to give the board column by column: write it row by row instead";
        Zh: "这似乎是逐列给出的棋盘：请改为逐行写出";
    }
    other_columns {
        En: "this has other columns than the first lines: check for a lost tile, index or answer";
        Zh: "这一行的列与开头几行不同：请检查是否漏了方块、序号或答案";
    }
    no_board_on_line {
        En: "this is like the other lines, but has no whole board";
        Zh: "这一行与其他行格式相同，却没有完整的局面";
    }
    like_header {
        En: "this may be a board or may number the columns: delete it, or part its tiles with spaces";
        Zh: "这一行可能是局面，也可能是列号：请删去它，或改用空格分隔方块";
    }
    columns_out_of_order {
        En: "the header numbers the cells backward: write them in reading order";
        Zh: "表头的格子编号是倒序的：请按从左到右、从上到下的顺序写";
    }
    miscount(stated: usize, found: usize) {
        En: "the count says {stated}, but {found} were found: mend it or delete it";
        Zh: "开头的数量是 {stated}，实际读到 {found} 个：请改正或删去它";
    }
    count_is_half(stated: usize, found: usize) {
        En: "the count says {stated}, but {found} boards follow: if each start has its goal \
            after it, use --pairs, and otherwise delete the count";
        Zh: "开头的数量是 {stated}，后面却有 {found} 个局面：若每个初始局面后都跟着目标，请加 \
            --pairs，否则请删去这个数量";
    }
    line_too_long {
        En: "it is longer than 64 KiB";
        Zh: "这一行超过 64 KiB";
    }
    not_a_move(number: usize, text: &Excerpt) {
        En: "move {number}: \"{text}\" is not a move: write u d l r for the blank or U D L R \
            for the tile, each with a count of up to 9 if you like";
        Zh: "第 {number} 步：“{text}”不是走法：空位的方向写 u d l r，方块的方向写 U D L R，后\
            面可跟不超过 9 的次数";
    }
    blank_would_leave(number: usize, letter: char) {
        En: "move {number} ({letter}) is impossible: the blank would leave the board";
        Zh: "第 {number} 步（{letter}）走不了：空位会移出棋盘";
    }
}
