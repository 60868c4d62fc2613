//! `--help`.

sentences! {
    help_ninefold {
        En: "A sliding-tile puzzle for the terminal, with optimal hints, a coach and a solver";
    }
    help_no_command {
        En: "With no command, resumes the unfinished game or deals a new one.";
    }
    help_play {
        En: "Play a new deal, or a board of your own";
    }
    help_solve {
        En: "Find the shortest route from a board to a goal";
    }
    help_compare {
        En: "Run every search method on one board, and set them side by side";
    }
    help_shuffle {
        En: "Print shuffled boards, one a line";
    }
    help_stats {
        En: "Show your bests, averages and finished games";
    }
    help_completions {
        En: "Print a completion script for a shell";
    }
    help_solve_text {
        En: "Start, goal, length, moves and tiles";
    }
    help_solve_steps {
        En: "Every board on the way";
    }
    help_solve_length {
        En: "The number of moves alone";
    }
    help_solve_moves {
        En: "The letters alone";
    }
    help_solve_json {
        En: "One object a line";
    }
    help_blank_letters {
        En: "u d l r, as textbooks and judges write";
    }
    help_tile_letters {
        En: "U D L R with counts, as speed-solvers write";
    }
    help_compare_text {
        En: "A table with bars";
    }
    help_compare_json {
        En: "One object a method";
    }
    help_format {
        En: "What to print";
    }
    help_goal {
        En: "The goal: last (the default), first, snail, or any board";
    }
    help_size {
        En: "The size: 4, or rows by columns as 3x4; each side 2 to 10";
    }
    help_level {
        En: "How hard a board to deal";
    }
    help_moves {
        En: "Deal a board whose shortest solution is exactly N moves";
    }
    help_seed {
        En: "The same seed and flags always deal the same board";
    }
    help_daily {
        En: "Deal today's board, which is the same for everyone";
    }
    help_boards {
        En: "The start, then the goal if there is one. Without them, --file or standard input is \
             read";
    }
    help_file {
        En: "Read from this file";
    }
    help_time_limit {
        En: "Seconds for each search, or none [default: 60 up to 16 cells, 2 above; 10 in \
             compare]";
    }
    help_memory_limit {
        En: "MiB for one search's own nodes";
    }
    help_auto {
        En: "Start in auto-solve";
    }
    help_own_board {
        En: "A board to play instead of a deal, such as 867254301";
    }
    help_count {
        En: "How many boards to print";
    }
    help_batch {
        En: "Solve one board a line, and answer in the same order";
    }
    help_algorithm {
        En: "How to search [default: auto, or idastar if a heuristic is given]";
    }
    help_heuristic {
        En: "The estimate for astar and idastar [default: linear-conflict]";
    }
    help_letters {
        En: "Whose way the move letters name";
    }
    help_threads {
        En: "Threads to use [default: one a core]";
    }
    help_stats_text {
        En: "Bests, averages and progress";
    }
    help_stats_json {
        En: "One object a finished game";
    }
    help_stats_csv {
        En: "One row a finished game";
    }
}
