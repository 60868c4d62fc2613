//! The library's errors, for a person. Their English is their own `Display`, so here is the Chinese.

use super::Language::{self, En, Zh};
use crate::{
    deal::DealError,
    puzzle::{BLANK, Fault, InputError, Place, Size, Tile, Unsolvable},
    search::{Limit, Method, SolveError, Unsuited},
};

impl Language {
    pub fn input_error(self, error: &InputError) -> String {
        match self {
            En => error.to_string(),
            Zh => fault_in_chinese(error.fault()),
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

    pub fn unsolvable(self, reason: &Unsolvable) -> String {
        match self {
            En => reason.to_string(),
            Zh => unsolvable_in_chinese(reason),
        }
    }

    /// Why a method gave no route.
    pub fn failure(self, error: &SolveError, method: Method, size: Size) -> String {
        let words = match self {
            En => error.to_string(),
            Zh => failure_in_chinese(error, method, size),
        };
        let SolveError::Stopped { limit: Limit::Stuck, .. } = error else { return words };
        let why = match method {
            Method::Beam(..) => self.beam_ran_out(),
            Method::Annealing(_) => self.annealing_cooled(),
            _ => self.no_lower_child(),
        };
        self.within(&words, why)
    }

    pub fn deal_error(self, error: &DealError) -> String {
        match (self, error) {
            (En, _) => error.to_string(),
            (Zh, DealError::Goal(error)) => self.input_error(error),
            (Zh, DealError::OutOfRange { wanted, size, most }) => {
                format!("出不了恰好 {wanted} 步的题：对这个目标的 {size} 棋盘，可出 1 到 {most} 步")
            }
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
    line_number(line: u64) {
        En: "line {line}";
        Zh: "第 {line} 行";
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
}

fn fault_in_chinese(fault: &Fault) -> String {
    match fault {
        Fault::Within(place, error) => Zh.within(&place_in_chinese(*place), &Zh.input_error(error)),
        Fault::NotASize(text) => format!("“{text}”不是有效的大小：请写 4，或按“行x列”写成 3x4"),
        Fault::NotAnOrder(text) => format!("“{text}”不是有效的顺序：请把 u、d、l、r（空位移动的方向）各写一次"),
        Fault::NotAWeight(text) => format!("“{text}”不是有效的权重：请给出 0 到一百万之间的数，如 1.5"),
        Fault::NotAMethod(text) => format!("“{text}”不是有效的算法：盲目搜索不带启发函数；启发函数后的数字是 astar、idastar \
             的权重或 beam 的束宽（正整数），如 astar:manhattan:2"),
        Fault::NotAName { text, names } => format!("“{text}”不在可选范围内：{}", names.join("、")),
        Fault::Sides { rows, cols } => format!("{rows}×{cols} 超出范围：每边须在 2 到 10 之间"),
        Fault::TileCount { size, found } => format!("{size} 的棋盘连空位共 {} 格，这里却有 {found} 格", size.cells()),
        Fault::NoSuchTile { tile, size } => format!("{size} 的棋盘上没有方块 {tile}"),
Fault::Twice { tile, missing } => format!("{} 出现了两次，却少了 {}", name_of(*tile), name_of(*missing)),
        Fault::NotATile(text) => format!("“{text}”不是方块：请写数字，空位写 0"),
        Fault::Ragged { row, found, expected } => format!("棋盘第 {row} 行有 {found} 格，其他行却有 {expected} 格；空位请写成 0"),
        Fault::NoShape(tiles) => format!("{tiles} 格排不成正方形：请检查有没有漏写，或用 / 分隔各行"),
        Fault::OtherSize { found, given } => format!("写出的棋盘是 {found}，应有的大小却是 {given}"),
        Fault::AmbiguousSize(size) => format!("文中写着 {size}，但分不清先写的是宽还是高：请用 / 分隔各行"),
        Fault::GoalSize { goal, start } => format!("目标是 {goal}，初始局面却是 {start}"),
        Fault::Stray(text) => format!("“{text}”既不是棋盘的大小，也不属于一个完整的局面：请补全（空位写 0），或在它前面写 #"),
        Fault::PartGrids { rows, height } => format!("这 {rows} 行无法按每个棋盘 {height} 行分完：请检查是否少了一行，并在棋盘之间空一行"),
        Fault::UnknownLabel(words) => format!("从“{words}”看不出哪个局面是目标：请在两个局面前分别写上“初始：”和“目标：”"),
        Fault::OtherBlank => "只有部分局面用最大的数字表示空位：请检查是否有局面不完整，把空位都写成 0，或在注释前写 #".into(),
        Fault::OpenComment => "有一段注释没有结束".into(),
        Fault::TooManyNumbers(most) => format!("数字超过 {most} 个：请只给一个初始局面，最多再加一个目标"),
        Fault::TooManyBoards(count) => format!("读到 {count} 个局面：请只给一个初始局面，最多再加一个目标"),
        Fault::NotOneBoard(count) => format!("应有一个局面，却读到 {count} 个"),
        Fault::Labels => "标签须分别指明一个初始局面和一个目标，并写在各自的局面之前".into(),
        Fault::GoalNotRead { line } => format!("第 {line} 行提到了目标，却没有作为目标的局面：请在注释之外，于“目标：”后写出它的方块"),
        Fault::NotAMove { number, text } => format!("第 {number} 步：“{text}”不是走法：空位的方向写 u d l r，方块的方向写 U D L R，后\
             面可跟不超过 9 的次数"),
        Fault::GoalAlone => "这个局面标为目标，却没有初始局面；批量输入中，可用 --goal 指定共同的目标，或用 \
             --pairs 逐个配对".into(),
        Fault::StartAlone => "这个初始局面后面没有目标".into(),
        Fault::Positions => "这似乎是各方块所在位置的列表：请改为逐格写出方块".into(),
        Fault::ByColumns => "这似乎是逐列给出的棋盘：请改为逐行写出".into(),
        Fault::OtherColumns => "这一行的列与开头几行不同：请检查是否漏了方块、序号或答案".into(),
        Fault::NoBoardOnLine => "这一行与其他行格式相同，却没有完整的局面".into(),
        Fault::LikeHeader => "这一行可能是局面，也可能是列号：请删去它，或改用空格分隔方块".into(),
        Fault::ColumnsOutOfOrder => "表头的格子编号是倒序的：请按从左到右、从上到下的顺序写".into(),
        Fault::Miscount { stated, found } => format!("开头的数量是 {stated}，实际读到 {found} 个：请改正或删去它"),
        Fault::CountIsHalf { stated, found } => format!("开头的数量是 {stated}，后面却有 {found} 个局面：若每个初始局面后都跟着目标，请加 \
             --pairs，否则请删去这个数量"),
        Fault::LineTooLong => "这一行超过 64 KiB".into(),
        Fault::TwoGoals => "目标给了两次，且两者不同".into(),
        Fault::NotAGoal(text) => format!("“{text}”不是有效的目标：请写 last、first、snail 或一个局面"),
        Fault::Empty => "没有读到局面：请写成 1 2 3/4 5 6/7 0 8 这样".into(),
        Fault::TooLong => "输入超过 1 MiB".into(),
    }
}

fn name_of(tile: Tile) -> String {
    if tile == BLANK { "空位".into() } else { tile.to_string() }
}

fn place_in_chinese(place: Place) -> String {
    match place {
        Place::Row(row) => format!("棋盘第 {row} 行"),
        Place::Line(line) => Zh.line_number(line),
        Place::Start => "初始局面".into(),
        Place::Goal => "目标".into(),
    }
}

fn unsolvable_in_chinese(reason: &Unsolvable) -> String {
    let [start, goal] =
        reason.invariants().map(|count| format!("{count}（{}）", ["偶", "奇"][count % 2]));
    let rows = if reason.counts_rows() { "加上空位下方的行数，" } else { "" };
    let way_out = match &reason.reachable()[..] {
        [] => "它到不了任何预设目标；任意交换两个方块即可有解。".into(),
        names => format!("这个局面可以到达目标 {}。", names.join(" 或 ")),
    };
    format!(
        "无解：颠倒次数（逆序数，即顺序颠倒的方块有几对）{rows}在初始局面中是 {start}，在目标\
         中是 {goal}，而无论怎么走，奇偶都不会变。{way_out}"
    )
}

fn failure_in_chinese(error: &SolveError, method: Method, size: Size) -> String {
    match (error, method.check_size(size)) {
        (SolveError::Unsolvable(reason), _) => unsolvable_in_chinese(reason),
        (SolveError::Stopped { limit: Limit::Tables, .. }, _) => {
            limit_in_chinese(Limit::Tables).into()
        }
        (SolveError::Stopped { limit, effort }, _) => {
            format!("{}，已扩展 {} 个局面", limit_in_chinese(*limit), effort.expanded)
        }
        (_, Err(Unsuited::Permutations { cells, most })) => {
            format!("bfs-cantor 要为全部 {cells}! 种排列各留一个字节，最多支持 {most} 格")
        }
        (_, Err(Unsuited::Tables { cells, most })) => {
            format!("求解数据（模式库）最多支持 {most} 格，而这个棋盘有 {cells} 格")
        }
        (SolveError::Unsuited(reason), Ok(())) => reason.clone(),
    }
}

fn limit_in_chinese(limit: Limit) -> &'static str {
    match limit {
        Limit::Time => "已达时间上限",
        Limit::Memory => "已达内存上限",
        Limit::SystemMemory => "系统内存不足",
        Limit::Cancelled => "搜索已取消",
        Limit::Depth => "深度上限以内没有解",
        Limit::Stuck => "局部搜索卡住了",
        Limit::Tables => "系统资源不足，无法准备求解数据",
    }
}
