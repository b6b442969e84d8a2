//! A screen of its own under Xvfb, with real keys, a real pointer and screenshots.

pub mod board;
pub mod files;

use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub const WIDTH: usize = 1920;
pub const HEIGHT: usize = 1080;
const TOP_BAR: usize = 72;
/// The scale that the tests' positions are for.
pub const DISPLAY_SCALE: f64 = 1.5;

pub struct KilledOnDrop(pub Child);

impl KilledOnDrop {
    pub fn signal(&self, name: &str) {
        Command::new("kill")
            .args(["-s", name, &self.0.id().to_string()])
            .status()
            .expect("scripts/setup installs kill");
    }

    /// Waits for it to end, and returns its status, or `None` if a signal ended it.
    #[track_caller]
    pub fn exit_code(&mut self) -> Option<i32> {
        wait_until(|| self.0.try_wait().unwrap()).code()
    }
}

impl Drop for KilledOnDrop {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // Asked to stop, Xvfb removes its socket. But after a failure, a program may be past asking.
            self.signal(if std::thread::panicking() { "KILL" } else { "TERM" });
            let _ = self.0.wait();
        }
    }
}

/// Software rendering is slow, so the tests wait on what they see and never for a set time.
fn keep_looking<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    while began.elapsed() < Duration::from_secs(120) {
        if let Some(found) = look() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    None
}

#[track_caller]
pub fn wait_until<T>(look: impl FnMut() -> Option<T>) -> T {
    keep_looking(look).expect("gave up waiting")
}

/// Returns what a command prints, if it succeeds.
pub fn output_of(command: &mut Command) -> Option<String> {
    let output = command.output().unwrap();
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into())
}

pub struct Desktop {
    display: String,
    _server: KilledOnDrop,
}

impl Desktop {
    pub fn start() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{WIDTH}x{HEIGHT}x24")]);
        let mut server = KilledOnDrop(server.stdout(Stdio::piped()).spawn().expect("scripts/setup installs Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    #[track_caller]
    pub fn xdotool(&self, script: &str) {
        assert!(self.command("xdotool").args(script.split(' ')).status().unwrap().success(), "{script}");
    }

    pub fn click(&self, (x, y): (usize, usize)) {
        self.xdotool(&format!("mousemove {x} {y} sleep 0.2 mousedown 1 sleep 0.1 mouseup 1"));
    }

    pub fn type_and_enter(&self, text: &str) {
        assert!(self.command("xdotool").args(["type", "--", text]).status().unwrap().success());
        self.xdotool("key Return");
    }

    #[track_caller]
    pub fn wait_for<T>(&self, look: impl Fn(&Screenshot) -> Option<T>) -> T {
        let mut import = self.command("import");
        import.args(["-window", "root", "-depth", "8", "rgb:-"]);
        let Some(found) = keep_looking(|| look(&Screenshot(import.output().unwrap().stdout))) else {
            let picture = format!("{}/{}.png", env!("CARGO_TARGET_TMPDIR"), std::thread::current().name().unwrap());
            self.command("import").args(["-window", "root", &picture]).status().unwrap();
            panic!("gave up waiting; {picture} shows the screen");
        };
        found
    }

    pub fn wait_for_a_picture(&self) {
        self.wait_for(|shot| shot.0.iter().any(|&byte| byte > 200).then_some(()));
    }
}

pub struct Screenshot(Vec<u8>);

impl Screenshot {
    pub fn at(&self, (x, y): (usize, usize)) -> &[u8] {
        &self.0[(y * WIDTH + x) * 3..][..3]
    }

    pub fn is(&self, pixel: (usize, usize), colour: [u8; 3]) -> bool {
        self.at(pixel).iter().zip(colour).all(|(found, wanted)| found.abs_diff(wanted) <= 3)
    }

    /// Looks below the top bar, which has a green button of its own.
    pub fn has_row_of(&self, colour: [u8; 3], columns: Range<usize>) -> bool {
        (TOP_BAR..HEIGHT).any(|y| columns.clone().all(|x| self.is((x, y), colour)))
    }
}
