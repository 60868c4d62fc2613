//! What `check` says.

use super::{Language, counted};
use crate::{
    marking::{Cause, Claim, Comparison, Ending, Expect, Fault, Marks, Source, Verdict},
    puzzle::{Goal, Size},
    reading::routes::Sense,
    search::Metric,
};

impl Language {
    pub fn score(self, marks: &Marks, expect: Expect) -> String {
        match expect {
            _ if marks.boards == 0 => self.nothing_marked().into(),
            _ if !marks.faults.is_empty() => self.some_right(marks.right(), marks.boards),
            Expect::Estimate => self.estimate_is_sound(marks.boards),
            _ => self.all_right(marks.boards),
        }
    }

    pub fn verdict_count(self, verdict: Verdict, count: usize, nearest: Option<&str>) -> String {
        let counted = format!("{count} {}", <&str>::from(verdict));
        nearest.map_or(counted.clone(), |start| self.nearest_is(&counted, start))
    }

    pub fn smallest_failure(self, distance: Option<usize>) -> String {
        match distance {
            None => self.fails_with_no_solution().into(),
            Some(0) => self.fails_on_the_goal().into(),
            Some(distance) => self.fails_at_distance(distance),
        }
    }

    pub fn fault(self, fault: &Fault, metric: Metric) -> String {
        let distance = fault.question.and_then(|question| question.distance).unwrap_or(0);
        let words = match (fault.ending, &fault.claim) {
            _ if fault.verdict == Verdict::Missing => self.has_no_answer().into(),
            (Ending::Timeout, _) => self.took_too_long().into(),
            (Ending::TooMuchOutput, _) => self.printed_too_much().into(),
            (Ending::Signal(signal), _) => self.ended_by_signal(signal),
            (Ending::Status(status), _) if fault.verdict == Verdict::Crashed => {
                self.failed_with_status(status)
            }
            (_, Claim::Nothing(Some(error))) => self.route_error(error),
            (_, Claim::Nothing(None)) => self.no_answer_found().into(),
            (_, Claim::Unsolvable) => self.calls_it_unsolvable().into(),
            (_, Claim::Solvable) => self.calls_it_solvable().into(),
            (_, &Claim::Length(length)) => self.says_length(&self.amount(length, metric)),
            (_, &Claim::Estimate(value)) => match fault.neighbour {
                Some((next, lower)) if fault.verdict == Verdict::Inconsistent => {
                    self.estimate_falls(value, lower, &next.to_string())
                }
                _ => self.estimate_is_over(value, distance),
            },
            (_, Claim::Route(route, count)) => match route.illegal() {
                Some(illegal) => self.illegal_in_route(&illegal),
                None if fault.verdict == Verdict::MissesGoal => {
                    self.route_ends_at(&route.end.to_string())
                }
                None if let (Verdict::WrongLength, &Some(count)) = (fault.verdict, count) => {
                    self.miscounts(count, route.moves.len())
                }
                None => {
                    let question = fault.question.expect("a route is from a board");
                    let cost = self.amount(metric.cost(&question.start, &route.moves), metric);
                    self.route_is_longer(&cost, question.cost.unwrap_or(distance))
                }
            },
        };
        self.within(fault.verdict.into(), &words)
    }

    pub fn cause(self, cause: Cause) -> String {
        match cause {
            Cause::NoParityCheck(deepest) => self.cause_no_parity(deepest),
            Cause::NeverASolution => self.cause_never_a_solution().into(),
            Cause::SameAnswer => self.cause_same_answer().into(),
            Cause::Backward => self.cause_backward().into(),
            Cause::OtherMetric(metric) => self.cause_other_metric(metric.into()),
            Cause::OtherEncoding => self.cause_other_encoding().into(),
            Cause::NoAnswers => self.no_answers().into(),
            Cause::WrongParity => self.cause_wrong_parity().into(),
            Cause::WrapsRoundAnEdge => self.cause_wraps().into(),
            Cause::OtherGoal(board) => match Goal::of(&board) {
                Goal::Custom(_) => {
                    self.cause_other_goal(&board.to_string(), &format!("\"{board}\""))
                }
                named => self.cause_other_goal(&board.to_string(), &named.to_string()),
            },
            Cause::OffBy(1) => self.cause_one_over().into(),
            Cause::OffBy(excess) => self.cause_off_by(excess),
            Cause::StopsOneShort => self.cause_one_short().into(),
            Cause::FailsOnTheGoal => self.cause_solved_board().into(),
            Cause::TooLong => self.cause_too_long().into(),
            Cause::TooSlow => self.cause_too_slow().into(),
            Cause::OtherInput => self.cause_other_input().into(),
            Cause::OtherOutput => self.cause_other_output().into(),
            Cause::CountsTheBlank => self.cause_counts_blank().into(),
            Cause::CountsEveryConflict => self.cause_every_conflict().into(),
            Cause::LineCount(lines) => self.cause_line_count(lines),
        }
    }

    pub fn reading_from(self, source: &Source) -> String {
        match source {
            Source::Length(wording) => self.reading_the_length(wording),
            Source::Route(sample) => self.reading_the_route(sample),
            Source::Boards => self.reading_the_boards().into(),
        }
    }

    /// A length, or a cost.
    pub fn amount(self, amount: usize, metric: Metric) -> String {
        match metric {
            Metric::Moves => self.moves(amount),
            Metric::Runs | Metric::Tiles => self.a_cost_of(amount),
        }
    }

    pub fn compared_with(self, comparison: &Comparison) -> String {
        let &Comparison { heuristic, own_mean, mean, higher, equal, lower } = comparison;
        match (higher, lower) {
            (0, 0) => self.same_estimate(heuristic.into(), mean),
            _ => self.other_estimate(heuristic.into(), [higher, equal, lower], own_mean, mean),
        }
    }
}

sentences! {
    help_check {
        En: "Mark your own solver or heuristic, board by board";
        Zh: "逐个局面检查你自己写的求解程序或启发函数";
    }
    help_check_examples {
        En: "Examples:\n  ninefold check -- python3 mine.py\n  ninefold check --input '{rows}\\n{grid}' -- java Solver\n  \
             ninefold check --expect estimate -- python3 h.py\n\nThe program runs with your own rights, in no sandbox.";
        Zh: "示例：\n  ninefold check -- python3 mine.py\n  ninefold check --input '{rows}\\n{grid}' -- java Solver\n  \
             ninefold check --expect estimate -- python3 h.py\n\n程序以你自己的权限运行，没有沙箱。";
    }
    help_check_command {
        En: "The program and its arguments, after --. They may have placeholders too, and {file} and {out}";
        Zh: "写在 -- 之后的程序及其参数；参数中也可用占位符，以及 {file} 和 {out}";
    }
    help_answers {
        En: "Mark files with a board and its answer on each line, instead of a program";
        Zh: "不运行程序，改为批改文件：每行一个局面及其答案";
    }
    help_set_boards {
        En: "Ask for the boards in this file, or mark files of answers against them";
        Zh: "只检查这个文件中的局面，或按它批改答案文件";
    }
    help_encoding {
        En: "The encoding of the answers, such as gbk";
        Zh: "答案文字的编码，如 gbk";
    }
    help_input {
        En: "What the program reads, with {line}, {commas}, {digits}, {grid}, {rows}, {cols}, {goal}, {goal-grid} and \\n";
        Zh: "程序读入的内容，可用 {line}、{commas}、{digits}、{grid}、{rows}、{cols}、{goal}、{goal-grid} 和 \\n";
    }
    help_blank {
        En: "How the program writes the blank, if not as 0";
        Zh: "程序中空位的写法（默认是 0）";
    }
    help_expect {
        En: "What an answer is, if not a route or a length";
        Zh: "答案的种类（默认是解法或步数）";
    }
    help_any_length {
        En: "Allow routes that are not shortest";
        Zh: "允许不是最短的解法";
    }
    help_check_batch {
        En: "Give all the boards to one run, which answers one a line";
        Zh: "把所有局面交给同一次运行，每行一个答案";
    }
    help_output {
        En: "Read each answer from this file, which the program writes";
        Zh: "从程序写出的这个文件中读取答案";
    }
    help_after {
        En: "Read only what follows this text";
        Zh: "只读这段文字之后的内容";
    }
    help_unsolvable {
        En: "What the program prints for a board with no solution";
        Zh: "程序对无解的局面输出的文字";
    }
    help_check_count {
        En: "How many boards to ask";
        Zh: "检查多少个局面";
    }
    help_check_depths {
        En: "Only boards so many moves from the goal, as in 1-20,25";
        Zh: "只用离目标这么多步的局面，如 1-20,25";
    }
    help_check_seed {
        En: "Another seed gives other boards";
        Zh: "换一个种子，就换一批局面";
    }
    help_check_time_limit {
        En: "The time for each run";
        Zh: "每次运行的时间上限";
    }

    not_depths {
        En: "write numbers or ranges, as in 1-20,25";
        Zh: "请写数字或范围，如 1-20,25";
    }
    not_an_encoding {
        En: "name an encoding, such as gbk, big5 or latin1";
        Zh: "请写编码的名称，如 gbk、big5 或 latin1";
    }
    estimate_needs_moves {
        En: "an estimate is tested only in moves: leave out --metric";
        Zh: "启发函数只能按步数检验：请去掉 --metric";
    }
    boards_have_two_goals {
        En: "its boards must all have one size and one goal";
        Zh: "其中的局面必须大小相同、目标相同";
    }
    too_many_set(most: u32) {
        En: "it has more than {most} boards";
        Zh: "其中的局面超过 {most} 个";
    }
    nothing_to_check {
        En: "name a program after --, as in: ninefold check -- python3 mine.py. Or give --answers FILE";
        Zh: "请在 -- 之后写出程序，如 ninefold check -- python3 mine.py；或使用 --answers FILE";
    }
    board_in_batch_argument {
        En: "a batch is one run, so its boards cannot be arguments: let the program read them, or use {file}";
        Zh: "批量检查只运行一次，局面不能写在参数里：请让程序从输入读取，或使用 {file}";
    }
    input_has_no_board {
        En: "the program would get no board: put {line}, {commas}, {digits} or {grid} in --input or in an argument";
        Zh: "程序收不到局面：请在 --input 或参数中写上 {line}、{commas}、{digits} 或 {grid}";
    }
    too_large_for_digits(size: Size) {
        En: "a {size} board has too many tiles for one digit each: use {{line}} or {{grid}}";
        Zh: "{size} 的棋盘方块太多，无法每块只用一位：请改用 {{line}} 或 {{grid}}";
    }
    cannot_start(program: &str) {
        En: "cannot start \"{program}\" (write the whole command unquoted, as in -- python3 mine.py)";
        Zh: "无法启动“{program}”（请写出完整的命令，不加引号，如 -- python3 mine.py）";
    }
    answers_too_long(mib: usize) {
        En: "it is longer than {mib} MiB";
        Zh: "文件超过 {mib} MiB";
    }
    no_answers {
        En: "no line has a board and its answer, as in: 123456078 rr";
        Zh: "没有一行是局面加答案，如：123456078 rr";
    }
    cannot_prove(board: &str) {
        En: "the shortest route from {board} cannot be proven, so its answer cannot be marked";
        Zh: "无法证明 {board} 的最短解法，因此无法批改它的答案";
    }

    fails_at_distance(distance: usize) {
        En: "The smallest board that fails is {} from the goal:", counted(distance, "move");
        Zh: "出错的局面中，离目标最近的只差 {distance} 步：";
    }
    fails_on_the_goal {
        En: "The smallest board that fails is the goal itself:";
        Zh: "连目标局面本身也出错了：";
    }
    fails_with_no_solution {
        En: "The first board that fails has no solution:";
        Zh: "第一个出错的局面是无解的：";
    }
    line_has_no_board {
        En: "No board can be read on this line:";
        Zh: "这一行读不出局面：";
    }
    it_was_sent {
        En: "Sent";
        Zh: "输入";
    }
    it_says {
        En: "Answer";
        Zh: "回答";
    }
    what_is_wrong {
        En: "Wrong";
        Zh: "错在";
    }
    what_is_right {
        En: "Right";
        Zh: "正确答案";
    }
    to_repeat {
        En: "Repeat";
        Zh: "重现";
    }
    nothing_printed {
        En: "(nothing)";
        Zh: "（没有内容）";
    }
    took_too_long {
        En: "it was still running at the time limit";
        Zh: "到了时间上限还没有结束";
    }
    printed_too_much {
        En: "it printed more than can be read";
        Zh: "输出太多，无法读取";
    }
    ended_by_signal(signal: i32) {
        En: "signal {signal} ended it";
        Zh: "被信号 {signal} 终止";
    }
    failed_with_status(status: i32) {
        En: "it failed with status {status}";
        Zh: "出错，以状态码 {status} 退出";
    }
    no_answer_found {
        En: "no answer of the kind expected was found";
        Zh: "没有找到所需种类的答案";
    }
    has_no_answer {
        En: "the file has no answer for it";
        Zh: "文件中没有它的答案";
    }
    calls_it_unsolvable {
        En: "it says that there is no solution";
        Zh: "它说这个局面无解";
    }
    calls_it_solvable {
        En: "it says that there is a solution";
        Zh: "它说这个局面有解";
    }
    says_length(amount: &str) {
        En: "it says {amount}";
        Zh: "它的回答是 {amount}";
    }
    miscounts(count: usize, length: usize) {
        En: "it says {}, and its route has {length}", counted(count, "move");
        Zh: "它说用了 {count} 步，而它的解法有 {length} 步";
    }
    estimate_is_over(value: f64, distance: usize) {
        En: "h is {value}, and the goal is only {} away", counted(distance, "move");
        Zh: "h 是 {value}，而离目标只有 {distance} 步";
    }
    estimate_falls(value: f64, lower: f64, next: &str) {
        En: "h falls from {value} to {lower} in the one move to {next}";
        Zh: "只走一步到 {next}，h 就从 {value} 降到了 {lower}";
    }
    route_ends_at(board: &str) {
        En: "the route ends at {board}";
        Zh: "这个解法走到的是 {board}";
    }
    route_is_longer(amount: &str, least: usize) {
        En: "the route has {amount}, where {least} would do";
        Zh: "这个解法是 {amount}，而最少只需 {least}";
    }
    right_is_unsolvable {
        En: "-1, or words such as \"unsolvable\"";
        Zh: "-1，或“无解”之类的文字";
    }
    right_estimate(distance: usize) {
        En: "at most {distance}, and within 1 of each neighbour's";
        Zh: "不超过 {distance}，且与每个相邻局面的值相差不超过 1";
    }
    a_cost_of(cost: usize) {
        En: "a cost of {cost}";
        Zh: "代价 {cost}";
    }
    right_for_the_blank(amount: &str, letters: &str) {
        En: "{amount}, such as {letters} (the way that the blank goes)";
        Zh: "{amount}，如 {letters}（空位移动的方向）";
    }
    right_for_the_tile(amount: &str, letters: &str) {
        En: "{amount}, such as {letters} (the way that the tile goes)";
        Zh: "{amount}，如 {letters}（方块移动的方向）";
    }

    nothing_marked {
        En: "No boards were marked.";
        Zh: "没有可批改的局面。";
    }
    all_right(boards: usize) {
        En: "Right on all of {}.", counted(boards, "board");
        Zh: "{boards} 个局面全部正确。";
    }
    estimate_is_sound(boards: usize) {
        En: "Admissible and consistent on all of {}.", counted(boards, "board");
        Zh: "在全部 {boards} 个局面上都可采纳且一致。";
    }
    some_right(right: usize, boards: usize) {
        En: "Right on {right} of {}:", counted(boards, "board");
        Zh: "{boards} 个局面中有 {right} 个正确：";
    }
    nearest_is(counted: &str, start: &str) {
        En: "{counted}, first on {start}";
        Zh: "{counted}，最早出现在 {start}";
    }
    stopped_early(skipped: usize) {
        En: "{} not asked, since it kept failing in the same way.", counted(skipped, "more board");
        Zh: "因为接连出现同一种错误，另有 {skipped} 个局面没有检查。";
    }
    reading_the_length(wording: &str) {
        En: "Reading the length from \"{wording}\".";
        Zh: "步数取自“{wording}”。";
    }
    reading_the_route(sample: &str) {
        En: "Reading the route from \"{sample}\" and its like.";
        Zh: "解法取自“{sample}”这样的内容。";
    }
    reading_the_boards {
        En: "Reading the route from the boards that it prints.";
        Zh: "解法取自它输出的各个局面。";
    }
    sense_taken(sense: Sense) {
        Sense::Blank => {
            En: "Its directions were read as the way that the blank goes.";
            Zh: "它给出的方向按空位移动的方向理解。";
        }
        Sense::Tile => {
            En: "Its directions were read as the way that the tile goes.";
            Zh: "它给出的方向按方块移动的方向理解。";
        }
    }
    same_estimate(name: &str, mean: f64) {
        En: "Against {name}: the same on every board; mean {mean:.2}";
        Zh: "与 {name} 相比：每个局面都相同；平均 {mean:.2}";
    }
    other_estimate(name: &str, counts: [usize; 3], own_mean: f64, mean: f64) {
        En: "Against {name}: {} higher, {} equal, {} lower; mean {own_mean:.2} to {mean:.2}", counts[0], counts[1], counts[2];
        Zh: "与 {name} 相比：{} 个更高，{} 个相同，{} 个更低；平均 {own_mean:.2} 比 {mean:.2}", counts[0], counts[1], counts[2];
    }

    likely_cause(cause: &str) {
        En: "Likely cause: {cause}";
        Zh: "可能的原因：{cause}";
    }
    cause_no_parity(deepest: usize) {
        En: "it fails on unsolvable boards. Half of all boards have no solution: check the parity of the inversions \
             before searching. If it says so in words of its own, give them to --unsolvable. If the course has no \
             such boards, leave them out:\n--depths 0-{deepest}";
        Zh: "它在无解的局面上出错。一半的局面是无解的：请在搜索前检查逆序数的奇偶。若它用别的文字表示无解，请用 \
             --unsolvable 告知；若课程不考无解的局面，可以略过它们：\n--depths 0-{deepest}";
    }
    cause_wrong_parity {
        En: "it calls solvable boards unsolvable. Look at its parity check, and at any limit on its search.";
        Zh: "它把有解的局面说成无解。请检查奇偶判断，以及搜索是否设了上限。";
    }
    cause_never_a_solution {
        En: "it gives the same answer for every board that it was asked: that there is no solution.";
        Zh: "它对问到的每个局面都给出同样的回答：无解。";
    }
    cause_same_answer {
        En: "it gives the same answer for every board, so it may take no input. Have it read its board from stdin, \
             where it gets a line such as 1 2 3 4 5 6 7 0 8. --input sends another form, and {line} or {file} \
             among its arguments passes the board there.";
        Zh: "它对每个局面都给出同样的回答，可能没有读入局面。请让它从标准输入读取，那里是形如 1 2 3 4 5 6 7 0 8 的一行。\
             --input 可改变格式；在参数中写上 {line} 或 {file}，则从参数传入。";
    }
    cause_backward {
        En: "it says that the blank goes the way that the tile does. Each direction is the opposite of the blank's.";
        Zh: "它把方块移动的方向说成了空位的：每个方向都与空位的方向相反。";
    }
    cause_other_metric(metric: &str) {
        En: "its routes are the cheapest by another measure. If that is the course's, add:\n--metric {metric}";
        Zh: "按另一种代价计算，它的解法是最优的。若课程用的正是它，请加上：\n--metric {metric}";
    }
    cause_other_encoding {
        En: "its text is not UTF-8. Name its encoding, as in:\n--encoding gbk";
        Zh: "它的文字不是 UTF-8。请指明编码，如：\n--encoding gbk";
    }
    cause_wraps {
        En: "it fails only where a move wraps round an edge. A move left or right must keep the blank in its row.";
        Zh: "它只在走法越过边界绕到另一行时出错。左右移动时，空位必须留在本行。";
    }
    cause_other_goal(board: &str, flag: &str) {
        En: "its answers suit another goal, {board}. If that is the course's, add:\n--goal {flag}";
        Zh: "它的答案对应的是另一个目标 {board}。若课程用的正是它，请加上：\n--goal {flag}";
    }
    cause_one_over {
        En: "its lengths are always out by one. It may count the boards on the route, not the moves.";
        Zh: "它的步数总是多 1：数的可能是途经的局面，而不是步数。";
    }
    cause_off_by(excess: isize) {
        En: "its lengths are always out by {excess:+}. Look at where the count begins and ends.";
        Zh: "它的步数总是差 {excess:+}：请检查从哪里开始数、到哪里结束。";
    }
    cause_one_short {
        En: "its routes always stop short by one move. It may leave out the last when it traces the route back.";
        Zh: "它的解法总是差最后一步：回溯路径时可能漏掉了一步。";
    }
    cause_solved_board {
        En: "it fails only on the goal itself. Test the start before making any move.";
        Zh: "它只在目标局面本身上出错：请在走第一步之前先检查初始局面。";
    }
    cause_too_long {
        En: "its search does not always find a shortest route. The answers do not show why; --expect estimate tests \
             a heuristic by itself. If any route will do, have it print the route, and add:\n--any-length";
        Zh: "它的搜索不总能找到最短解法，原因从答案中看不出来；可用 --expect estimate 单独检验启发函数。\
             若不要求最短，请让它输出解法，并加上：\n--any-length";
    }
    cause_too_slow {
        En: "it is right where it finishes, but too slow on deep boards. It may not remember the boards that it has \
             seen, or keep them in a list. Or allow more with --time-limit, or ask less with --depths.";
        Zh: "它算得完的都对，但在较深的局面上太慢：可能没有记录见过的局面，或把它们存在了列表里。也可用 --time-limit \
             放宽时间，或用 --depths 限制深度。";
    }
    cause_other_input {
        En: "every run fails, so it may read its board in another form. Put {line} or {file} among its arguments, \
             or say what to send it, as in:\n--input '{rows}\\n{grid}'";
        Zh: "每次运行都失败，它读入局面的格式可能不同。请在参数中写上 {line} 或 {file}，或说明输入的格式，如：\n\
             --input '{rows}\\n{grid}'";
    }
    cause_other_output {
        En: "no route or number in its output follows the boards. Use --input if it reads its board in another \
             form, --output FILE if it writes its answer to a file, or --after TEXT to skip what comes before the answer.";
        Zh: "它的输出中没有随局面变化的解法或步数。若读入的格式不同，请用 --input；若答案写在文件里，请用 --output FILE；\
             也可用 --after TEXT 跳过答案之前的内容。";
    }
    cause_counts_blank {
        En: "it counts the blank. The blank is no tile: leave it out of h.";
        Zh: "它把空位也算了进去。空位不是方块，不应计入 h。";
    }
    cause_every_conflict {
        En: "it adds 2 for every pair in linear conflict. Add 2 only for each tile that must leave its line: three \
             in reverse order make three pairs, but only two need step aside.";
        Zh: "它给每一对线性冲突都加了 2。只应给必须让开的方块各加 2：三块完全颠倒时有三对冲突，却只需两块让开。";
    }
    cause_line_count(lines: usize) {
        En: "it printed {}, and a batch needs exactly one for each board. It must read boards until its input ends; \
             --after TEXT skips a heading.", counted(lines, "line");
        Zh: "它输出了 {lines} 行，而批量检查要求每个局面恰好一行。程序须一直读到输入结束；--after TEXT 可跳过开头的标题。";
    }
}
