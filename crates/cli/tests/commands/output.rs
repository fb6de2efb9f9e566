//! `-o FILE`

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;
use std::time::Duration;

use crate::{POPOMINO, answer, command, folder_with};

fn write_domino(path: &str) -> String {
    answer(&format!("shapes 2 -o '{path}'"), "")
}

#[test]
fn an_interrupted_command_leaves_the_old_file() {
    let (folder, file) = folder_with("out.svg", "old");
    let mut child = command("shapes 18 --threads 1 -o").arg(&file).spawn().unwrap();
    while fs::read_dir(&folder).unwrap().count() == 1 && fs::metadata(&file).unwrap().len() == 3 {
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
        let (folder, file) = folder_with("out.svg", "old");
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {arguments} -o \"$1\"");
        let output = Command::new("sh").args(["-c", &script, POPOMINO, &file]).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(fs::read_to_string(&file).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_symbolic_link_and_the_permissions_stay() {
    let (_folder, file) = folder_with("out.svg", "old");
    let link = format!("{file}.link");
    symlink("out.svg", &link).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    write_domino(&link);
    assert!(fs::symlink_metadata(link).unwrap().is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), "##\n");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_new_file_has_the_usual_permissions() {
    let (_folder, usual) = folder_with("out.svg", "old");
    let new = format!("{usual}.new");
    write_domino(&new);
    let permissions = |file| fs::metadata(file).unwrap().permissions();
    assert_eq!(permissions(new), permissions(usual));
}

#[test]
fn standard_output_and_pipes_are_written_in_place() {
    assert_eq!(write_domino("/dev/stdout"), "##");
    let folder = tempfile::tempdir().unwrap();
    let pipe = format!("{}/pipe", folder.path().display());
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| fs::read_to_string(&pipe).unwrap());
        write_domino(&pipe);
        assert_eq!(reader.join().unwrap(), "##\n");
    });
}
