//! `-o FILE`

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::answer;

const POPOMINO: &str = env!("CARGO_BIN_EXE_popomino");

/// A file that says “old”, alone in a new folder.
fn old_file(test: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("out.svg"), "old").unwrap();
    folder.join("out.svg")
}

fn files_beside(file: &Path) -> usize {
    fs::read_dir(file.parent().unwrap()).unwrap().count() - 1
}

fn write_domino(path: &Path) -> String {
    answer(&["shapes", "2", "-o", path.to_str().unwrap()], "")
}

#[test]
fn an_interrupted_command_leaves_the_old_file() {
    let file = old_file("interrupted");
    let mut command = Command::new(POPOMINO);
    command.args(["shapes", "18", "--threads", "1", "-o"]).arg(&file).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    while files_beside(&file) == 0 && fs::metadata(&file).unwrap().len() == 3 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
}

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    for arguments in ["shapes 9", "render puyop.com/s/9a"] {
        let file = old_file("failed");
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {arguments} -o \"$1\"");
        let output =
            Command::new("sh").args(["-c", &script, POPOMINO]).arg(&file).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_eq!((fs::read_to_string(&file).unwrap().as_str(), files_beside(&file)), ("old", 0));
    }
}

#[test]
fn a_symbolic_link_and_the_permissions_stay() {
    let file = old_file("linked");
    let link = file.with_file_name("link");
    symlink("out.svg", &link).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    write_domino(&link);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), "##\n");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_new_file_has_the_usual_permissions() {
    let usual = old_file("new");
    let new = usual.with_file_name("new.txt");
    write_domino(&new);
    let permissions = |file| fs::metadata(file).unwrap().permissions();
    assert_eq!(permissions(new), permissions(usual));
}

#[test]
fn standard_output_and_pipes_are_written_in_place() {
    assert_eq!(write_domino(Path::new("/dev/stdout")), "##");
    let pipe = old_file("piped").with_file_name("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| fs::read_to_string(&pipe).unwrap());
        write_domino(&pipe);
        assert_eq!(reader.join().unwrap(), "##\n");
    });
}
