//! Runs a program in a real pseudo-terminal and reads its screen.

use std::{
    io::{Read, Write},
    os::fd::BorrowedFd,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    /// `None` after a hang-up.
    line: Option<Line>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    first_modes: String,
    /// All that it has written.
    pub output: Vec<u8>,
    /// Whether it says what it is when asked, as terminals do. It answers no other question.
    pub is_answering: bool,
}

struct Line {
    master: Box<dyn MasterPty>,
    file: std::fs::File,
}

impl Pty {
    pub fn ninefold(home: &Path, arguments: &str) -> Self {
        Self::spawn(
            env!("CARGO_BIN_EXE_ninefold"),
            &Vec::from_iter(arguments.split_whitespace()),
            home,
        )
    }

    pub fn spawn(program: &str, arguments: &[&str], home: &Path) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.env("NINEFOLD_HOME", home);
        command.env("LANGUAGE", "en");
        command.env("LC_ALL", "C.UTF-8");
        command.env_remove("DISPLAY");
        command.env_remove("WAYLAND_DISPLAY");
        command.env("TERM", "xterm-256color");
        let child = pair.slave.spawn_command(command).unwrap();
        // SAFETY: `pair.master` owns the descriptor, and outlives this borrow.
        let borrowed = unsafe { BorrowedFd::borrow_raw(pair.master.as_raw_fd().unwrap()) };
        let file = borrowed.try_clone_to_owned().unwrap().into();
        // Without a reader thread holding the line open, dropping it is a true hang-up.
        rustix::io::ioctl_fionbio(&file, true).unwrap();
        let line = Some(Line { master: pair.master, file });
        Self {
            line,
            child,
            parser: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            first_modes,
            output: Vec::new(),
            is_answering: true,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        let arrows = [("↑", "\x1b[A"), ("↓", "\x1b[B"), ("→", "\x1b[C"), ("←", "\x1b[D")];
        let bytes =
            arrows.iter().fold(keys.to_owned(), |keys, (arrow, code)| keys.replace(arrow, code));
        self.send(bytes.as_bytes())
    }

    pub fn send(&mut self, bytes: &[u8]) -> &mut Self {
        self.line.as_mut().unwrap().file.write_all(bytes).unwrap();
        self
    }

    /// Takes in what has been written, and returns how many bytes that was.
    pub fn read(&mut self) -> usize {
        let mut bytes = Vec::new();
        if let Some(line) = &mut self.line {
            // It always ends in an error: nothing more yet, or nothing more ever.
            let _ = line.file.read_to_end(&mut bytes);
            if self.is_answering && bytes.windows(3).any(|three| three == b"\x1b[c") {
                let _ = line.file.write_all(b"\x1b[?62;22c");
            }
        }
        self.parser.process(&bytes);
        self.output.extend(&bytes);
        bytes.len()
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.min(300).try_into().unwrap(), cols.min(1000).try_into().unwrap());
        let size = PtySize { rows, cols, ..PtySize::default() };
        self.line.as_ref().unwrap().master.resize(size).unwrap();
        self
    }

    /// A figure from the program's `/proc` status, such as `Threads`.
    #[cfg(target_os = "linux")]
    pub fn status(&self, name: &str) -> usize {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        let figure = status.split_once(&format!("{name}:")).unwrap().1.split_whitespace().next();
        figure.unwrap().parse().unwrap()
    }

    /// Quits, and checks that all went well.
    #[track_caller]
    pub fn quit(&mut self) {
        assert!(self.press("\x03").ends().success());
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn until<T>(&mut self, what: &str, mut found: impl FnMut(&mut Self) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            self.read();
            if let Some(value) = found(self) {
                return value;
            }
            assert!(Instant::now() < deadline, "gave up waiting for {what}:\n{}", self.screen());
            thread::sleep(Duration::from_micros(500));
        }
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contains(text).then_some(()));
        self
    }

    pub fn pid(&self) -> i32 {
        self.child.process_id().unwrap() as i32
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(Pid::from_raw(self.pid()), signal).unwrap();
        self
    }

    /// Signals whatever a shell has in the foreground.
    pub fn signal_job(&mut self, signal: Signal) -> &mut Self {
        let group = self.line.as_ref().unwrap().master.process_group_leader().unwrap();
        kill(Pid::from_raw(group), signal).unwrap();
        self
    }

    pub fn hang_up(&mut self) -> &mut Self {
        self.line = None;
        self
    }

    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        let status = self.until("the program to end", |pty| pty.child.try_wait().unwrap());
        self.read();
        status
    }

    /// Whether line modes, main screen, cursor, mouse and paste are all as they were.
    pub fn is_given_back(&self) -> bool {
        let screen = self.parser.screen();
        format!("{:?}", self.line.as_ref().unwrap().master.get_termios()) == self.first_modes
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && !self.reports_mouse()
    }

    pub fn reports_mouse(&self) -> bool {
        self.parser.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::SIGKILL);
            let _ = self.child.wait();
        }
    }
}
