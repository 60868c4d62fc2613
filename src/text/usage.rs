//! `--help`, and mistakes in the arguments.

use super::Language;

impl Language {
    /// The words that the argument parser puts in help by itself, and ours for them.
    pub fn parser_words(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::En => &[],
            Self::Zh => &[
                ("Usage:", "用法："),
                ("Arguments:", "参数："),
                ("Options:", "选项："),
                ("Possible values:", "可选值："),
                ("possible values: ", "可选值："),
                ("default: ", "默认："),
                ("Print help", "显示帮助"),
                (" (see more with '--help')", "（--help 更详细）"),
                (" (see a summary with '-h')", "（-h 更简短）"),
                ("Print version", "显示版本"),
            ],
        }
    }
}

sentences! {
    help_ninefold {
        En: "A sliding-tile puzzle for the terminal, with optimal hints, a coach and a solver";
        Zh: "终端里的数字华容道，能提示最短解法、陪你复盘，还能求解任意局面";
    }
    commands_to_play {
        En: "To play, and get better:";
        Zh: "游玩与提高：";
    }
    commands_for_a_course {
        En: "For a course on search:";
        Zh: "学习搜索算法：";
    }
    commands_for_speed {
        En: "For speed-solving:";
        Zh: "竞速：";
    }
    commands_to_set_up {
        En: "To set up:";
        Zh: "安装配置：";
    }
    options_of_play {
        En: "Options, as for play:";
        Zh: "选项（同 play）：";
    }
    help_no_command {
        En: "With no command, resumes the unfinished game or deals a new one.";
        Zh: "不带命令时，继续未完成的对局，或新开一局。";
    }
    man_keys_title {
        En: "KEYS";
        Zh: "按键";
    }
    man_keys {
        En: "Arrows\tSlide a tile into the gap\nh\tShow the next move, and the moves left\na\tAuto-solve\n\
             u\tUndo\nr\tRestart\nn\tDeal a new board\nj\tOpen the journey\nTab, ?\tOpen the menu, with every key\nq\tQuit";
        Zh: "方向键\t把方块滑进空位\nh\t提示下一步和剩余步数\na\t自动还原\n\
             u\t撤销\nr\t重来\nn\t新开一局\nj\t打开旅程\nTab, ?\t打开菜单，列出全部按键\nq\t退出";
    }
    man_files_title {
        En: "FILES";
        Zh: "文件";
    }
    man_files {
        En: "~/.config/ninefold\tSettings. On macOS, ~/Library/Preferences/ninefold\n\
             ~/.local/share/ninefold\tGames, records and progress. On macOS, ~/Library/Application Support/ninefold\n\
             ~/.cache/ninefold\tTables, which are safe to delete. On macOS, ~/Library/Caches/ninefold\n\
             $NINEFOLD_HOME\tIf it is set, this folder holds all three";
        Zh: "~/.config/ninefold\t设置。macOS 上是 ~/Library/Preferences/ninefold\n\
             ~/.local/share/ninefold\t对局、记录和进度。macOS 上是 ~/Library/Application Support/ninefold\n\
             ~/.cache/ninefold\t求解数据，可以删除。macOS 上是 ~/Library/Caches/ninefold\n\
             $NINEFOLD_HOME\t若设置了它，以上三者都放在这个文件夹里";
    }
    man_statuses_title {
        En: "EXIT STATUS";
        Zh: "退出状态";
    }
    man_statuses {
        En: "0\tSuccess\n1\tThere is no solution, the moves miss the goal, or a checked answer is wrong\n\
             2\tBad input or usage\n3\tThe search ended with no route\n130\tCtrl-C interrupted it";
        Zh: "0\t成功\n1\t无解、走法没有到达目标，或被检查的答案有误\n\
             2\t输入或用法有误\n3\t搜索结束，没有找到解法\n130\t被 Ctrl-C 中断";
    }
    help_play {
        En: "Play a new deal, or a board of your own";
        Zh: "新开一局，或玩自己给的局面";
    }
    help_solve {
        En: "Find the shortest route from a board to a goal";
        Zh: "求从一个局面到目标的最短解法";
    }
    help_compare {
        En: "Run every search method on one board, and set them side by side";
        Zh: "用各种搜索算法解同一个局面，并排比较";
    }
    help_shuffle {
        En: "Print shuffled boards, one a line";
        Zh: "输出打乱的局面，每行一个";
    }
    help_stats {
        En: "Show your bests, averages and finished games";
        Zh: "查看你的纪录、平均成绩和完成的对局";
    }
    help_completions {
        En: "Print a completion script for a shell";
        Zh: "输出 shell 补全脚本";
    }
    help_solve_text {
        En: "Start, goal, length, moves and tiles";
        Zh: "初始、目标、步数、走法和方块";
    }
    help_solve_steps {
        En: "Every board on the way";
        Zh: "途经的每个局面";
    }
    help_solve_length {
        En: "The number of moves alone, or the cost in --metric";
        Zh: "只输出步数，或按 --metric 算的代价";
    }
    help_solve_moves {
        En: "The letters alone";
        Zh: "只输出走法字母";
    }
    help_solve_json {
        En: "One object a line";
        Zh: "每行一个对象";
    }
    help_blank_letters {
        En: "u d l r, as textbooks and judges write";
        Zh: "u d l r，教材和评测系统的写法";
    }
    help_tile_letters {
        En: "U D L R with counts, as speed-solvers write";
        Zh: "U D L R 加次数，竞速玩家的写法";
    }
    help_compare_text {
        En: "A table with bars";
        Zh: "带条形图的表格";
    }
    help_compare_json {
        En: "One object a method";
        Zh: "每种算法一个对象";
    }
    help_format {
        En: "What to print";
        Zh: "输出格式";
    }
    help_goal {
        En: "The goal: last (the default), first, snail, or any board";
        Zh: "目标：last（默认）、first、snail 或任意局面";
    }
    help_size {
        En: "The size: 4, or rows by columns as 3x4; each side 2 to 10";
        Zh: "大小：4，或按“行x列”写成 3x4；每边 2 到 10";
    }
    help_level {
        En: "How hard a board to deal";
        Zh: "题目的难度";
    }
    help_moves {
        En: "Deal a board whose shortest solution is exactly N moves";
        Zh: "出一道最短步数正好是 N 的题";
    }
    help_seed {
        En: "The same seed and flags always deal the same board";
        Zh: "题号（随机种子）：题号和参数相同，出的题就相同";
    }
    help_daily {
        En: "Deal today's board, which is the same for everyone";
        Zh: "出今天的每日挑战，人人同题";
    }
    help_boards {
        En: "The start, then the goal if there is one. Without them, --file or standard input is \
             read";
        Zh: "初始局面，之后可跟目标。不给则读取 --file 或标准输入";
    }
    help_file {
        En: "Read from this file";
        Zh: "从这个文件读取";
    }
    help_time_limit {
        En: "Seconds for each search, or none [default: 60 up to 16 cells, 2 above; 10 in \
             compare and survey]";
        Zh: "每次搜索的秒数，或 none [默认：16 格以内 60，更大的 2；compare 和 survey 为 10]";
    }
    help_memory_limit {
        En: "MiB for one search's own nodes";
        Zh: "单次搜索的节点可用的内存（MiB）";
    }
    help_auto {
        En: "Start in auto-solve";
        Zh: "一开始就自动还原";
    }
    help_own_board {
        En: "A board to play instead of a deal, such as 867254301";
        Zh: "不出题，改玩这个局面，如 867254301";
    }
    help_distinct {
        En: "Print no board twice";
        Zh: "不输出重复的局面";
    }
    help_count {
        En: "How many boards to print";
        Zh: "输出多少个局面";
    }
    help_batch {
        En: "Solve many puzzles, as lines or as grids, and answer in the same order";
        Zh: "批量求解（每行一个，或逐个写成方阵），按原顺序作答";
    }
    help_algorithm {
        En: "How to search [default: auto, or idastar with a heuristic; astar with a weight, and \
             in trace]";
        Zh: "搜索算法 [默认：auto；给了启发函数则为 idastar；给了权重或在 trace 中为 astar]";
    }
    help_heuristic {
        En: "The estimate for greedy, astar, idastar and the local searches [default: \
             linear-conflict; manhattan in trace]";
        Zh: "greedy、astar、idastar 和局部搜索的启发函数 [默认：linear-conflict；trace 为 manhattan]";
    }
    help_letters {
        En: "Whose way the move letters name";
        Zh: "走法字母表示方块还是空位的方向";
    }
    help_threads {
        En: "Threads to use [default: one a core]";
        Zh: "线程数 [默认：每核一个]";
    }
    help_stats_text {
        En: "Bests, averages and progress";
        Zh: "纪录、平均成绩和进步情况";
    }
    help_stats_json {
        En: "One object a finished game";
        Zh: "每局一个对象";
    }
    help_stats_csv {
        En: "One row a finished game";
        Zh: "每局一行";
    }

    help_language {
        En: "The language [default: the setting, or else the system's]";
        Zh: "界面语言 [默认：按设置，否则跟随系统]";
    }
    help_shell {
        En: "The shell";
        Zh: "shell 的种类";
    }

    usage_error(cause: &str) {
        En: "error: {cause}\n\nFor more information, try '--help'.";
        Zh: "错误：{cause}\n\n详细用法见 --help。";
    }
    invalid_value(value: &str, flag: &str) {
        En: "invalid value '{value}' for '{flag}'";
        Zh: "“{value}”不能作为 {flag} 的值";
    }
    value_needed(flag: &str) {
        En: "'{flag}' needs a value";
        Zh: "{flag} 需要一个值";
    }
    choose_among(values: &str) {
        En: "possible values: {values}";
        Zh: "可选值：{values}";
    }
    unexpected_argument(argument: &str) {
        En: "unexpected argument '{argument}'";
        Zh: "无法识别的参数“{argument}”";
    }
    given_twice(flag: &str) {
        En: "'{flag}' is given more than once";
        Zh: "{flag} 给了不止一次";
    }
    flags_conflict(flag: &str, other: &str) {
        En: "'{flag}' cannot be used with '{other}'";
        Zh: "{flag} 不能与 {other} 同时使用";
    }
    argument_needed(argument: &str) {
        En: "{argument} is needed";
        Zh: "缺少 {argument}";
    }
    arguments_unreadable {
        En: "the arguments cannot be read";
        Zh: "无法解析这些参数";
    }
    did_you_mean(other: &str) {
        En: "did you mean '{other}'?";
        Zh: "是想写 {other} 吗？";
    }
    not_a_whole_number {
        En: "give a whole number, 0 or more";
        Zh: "请给出不小于 0 的整数";
    }
    not_in_range(least: u32, most: u32) {
        En: "give a whole number from {least} to {most}";
        Zh: "请给出 {least} 到 {most} 之间的整数";
    }

    help_learn {
        En: "Learn to solve, lesson by lesson";
        Zh: "跟着教程学还原";
    }
    help_train {
        En: "Drill the stages where you lose the most moves";
        Zh: "专练你多走步数最多的阶段";
    }
    help_train_size {
        En: "The size, such as 4; by default that of your latest win";
        Zh: "大小，如 4；默认与你最近完成的一局相同";
    }
    help_train_seed {
        En: "The same seed, games and progress always deal the same drills";
        Zh: "题号（随机种子）、对局记录和训练进度相同，出的题就相同";
    }
    help_train_format {
        En: "Print the next drills, and store nothing";
        Zh: "输出接下来的训练题，不保存任何内容";
    }
    help_train_json {
        En: "One object a drill";
        Zh: "每题一个对象";
    }
    help_train_count {
        En: "How many drills to print [default: 1]";
        Zh: "输出多少道题 [默认：1]";
    }
    help_routes {
        En: "List this many of the cheapest routes, or all, in alphabetical order";
        Zh: "按字母顺序列出这么多条最优解法，或用 all 列出全部";
    }
    help_place {
        En: "Bring only these tiles home, as 1,2,3 or 1-3";
        Zh: "只把这些方块归位，如 1,2,3 或 1-3";
    }
    help_learn_size {
        En: "Go straight to whole boards of this size, such as 4";
        Zh: "直接练习还原这个大小的棋盘，如 4";
    }

    help_weight {
        En: "The W in f = g + W·h, for astar and idastar. Above 1 it proves nothing [default: 1]";
        Zh: "astar 和 idastar 中 f = g + W·h 的 W。大于 1 则不保证最短 [默认：1]";
    }
    help_width {
        En: "How many boards beam keeps at each depth. Alone it means beam [default: 100]";
        Zh: "beam 每层保留的局面数（束宽）。单独给出即选用 beam [默认：100]";
    }
    help_annealing_seed {
        En: "The same seed always makes annealing try the same moves [default: 1]";
        Zh: "annealing 的随机种子：种子相同，走法就相同 [默认：1]";
    }
    help_metric {
        En: "What a route costs: its moves (stm), its straight runs (mtm), or the numbers on the \
            tiles moved (tile)";
        Zh: "解法的代价：步数（stm）、操作次数（mtm，同向连滑算一次），或所移动方块的数字之和（tile）";
    }
    help_order {
        En: "The order in which children are made, by the way the blank goes [default: udlr]";
        Zh: "生成子局面的顺序，按空位移动的方向 [默认：udlr]";
    }
    help_goal_test {
        En: "When a breadth-first search tests a board for the goal [default: generated]";
        Zh: "广度优先搜索何时判断目标：取出时或生成时 [默认：generated]";
    }
    help_depth_limit {
        En: "The most moves that dfs and iddfs try";
        Zh: "dfs 和 iddfs 的深度上限";
    }

    help_trace {
        En: "Show a search step by step: as a table, as a picture of its tree, or live";
        Zh: "逐步展示一次搜索：表格、搜索树图，或实时观看";
    }
    help_steps {
        En: "How many steps to show, or all. The search itself always runs to its end [default: \
            200; in svg, what fits a page]";
        Zh: "显示多少步，或 all。搜索本身总会进行到底 [默认：200；svg 以一页为限]";
    }
    help_lists {
        En: "Print the OPEN and CLOSED lists after each step, in text or json";
        Zh: "每一步之后输出 OPEN 表和 CLOSED 表（text 或 json）";
    }
    help_trace_text {
        En: "A table to check by hand";
        Zh: "可以手工核对的表格";
    }
    help_trace_json {
        En: "One object a step, then solve's";
        Zh: "每步一个对象，最后是 solve 的对象";
    }
    help_trace_csv {
        En: "One row a step";
        Zh: "每步一行";
    }
    help_trace_dot {
        En: "The tree, for Graphviz";
        Zh: "搜索树，供 Graphviz 使用";
    }
    help_trace_svg {
        En: "The tree, as a picture for a page; a large one is summed up along its route";
        Zh: "一页大小的搜索树图片；树太大时沿解的路径汇总";
    }
    help_compare_csv {
        En: "One row a method";
        Zh: "每种算法一行";
    }
    help_methods {
        En: "The methods to run, as in bfs,astar:misplaced,astar:manhattan:2 (the 2 is a \
            weight) or beam:manhattan:5 (a width)";
        Zh: "要运行的算法，如 bfs,astar:misplaced,astar:manhattan:2（2 是权重）或 beam:manhattan:5（5 是束宽）";
    }
    help_survey {
        En: "Measure what each method costs, by the length of the solution";
        Zh: "按解的深度统计各算法的代价";
    }
    help_depths {
        En: "The lengths of solution to try [default: 4,8,12,16,20,24]";
        Zh: "要统计的解的深度 [默认：4,8,12,16,20,24]";
    }
    help_survey_count {
        En: "Boards at each depth";
        Zh: "每个深度的局面数";
    }
    help_survey_text {
        En: "Tables of boards generated and of branching factors";
        Zh: "生成局面数和分支因子的表格";
    }
    help_survey_json {
        En: "One object for each depth and method";
        Zh: "每个深度、每种算法一个对象";
    }
    help_survey_csv {
        En: "One row for each depth and method";
        Zh: "每个深度、每种算法一行";
    }
    help_survey_svg {
        En: "A chart on a log scale";
        Zh: "对数刻度的折线图";
    }
    help_watch {
        En: "Step through the search on the screen";
        Zh: "在屏幕上逐步观看搜索";
    }
    help_pairs {
        En: "In a batch, take the boards two by two, as a start and its goal";
        Zh: "批量求解时，每两个局面为一组：初始局面和它的目标";
    }
    help_man {
        En: "Write the man pages";
        Zh: "生成 man 手册页";
    }
    help_man_folder {
        En: "Where to put them";
        Zh: "存放的目录";
    }
    help_replay {
        En: "Check a solution, or play it back";
        Zh: "检验一个解法，或回放它";
    }
    help_replay_words {
        En: "The start, then the moves: letters as in urdrd or L2UR, words, arrows, tiles or \
            boards. Moves alone find their board, and with none they are read from stdin";
        Zh: "初始局面，之后是走法：urdrd 或 L2UR 这样的字母、方向词、箭头、方块或局面。只给走法\
            则反推出局面；不给走法则从标准输入读取";
    }
    help_route_letters {
        En: "Whose way the move letters name [default: the blank's if small, the tile's if capital]";
        Zh: "走法字母表示方块还是空位的方向 [默认：小写为空位，大写为方块]";
    }
    help_game {
        En: "One of your finished games: 1 is the latest";
        Zh: "你完成过的对局：1 是最近的一局";
    }
    help_replay_format {
        En: "What to print. Without it, a terminal plays the moves back";
        Zh: "输出格式。不给则在终端里回放";
    }
    help_replay_text {
        En: "Whether it reaches the goal, and in how many moves";
        Zh: "能否还原，以及步数";
    }
    help_scramble {
        En: "Play the board that these moves make of the goal, such as R2DLU";
        Zh: "从目标出发按这些走法打乱，如 R2DLU";
    }
    help_picture {
        En: "Cut a picture into the tiles: a PNG, JPEG, GIF or WebP file, or balloon, sunset, \
            planet, spiral or lighthouse";
        Zh: "把图片切成方块：PNG、JPEG、GIF 或 WebP 文件，或 balloon、sunset、planet、spiral、lighthouse";
    }
}
