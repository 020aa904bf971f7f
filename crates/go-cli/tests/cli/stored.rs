//! What each release saved still opens as that release opened it. Never edit `tests/stored/`.

use std::fs;
use std::path::Path;

use crate::common::{Run, Scratch};
use serde_json::Value;

#[test]
fn the_files_of_every_format_version_open_whole() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/stored");
    for version in ["1", "2"] {
        let folder = stored.join(version);
        let readings = fs::read_to_string(folder.join("readings.jsonl")).unwrap();
        assert_eq!(readings.lines().count() + 1, fs::read_dir(&folder).unwrap().count());
        for line in readings.lines() {
            let then: Value = serde_json::from_str(line).unwrap();
            let file = then["file"].as_str().unwrap();
            let run = |call| {
                let mut command = Scratch::with(&[]).command(&format!("{call} {file}"));
                Run::of(command.current_dir(&folder), "")
            };
            let now = run("show --json --force").json();
            // A later release may read more.
            for (key, value) in then.as_object().unwrap().iter().filter(|it| !it.1.is_null()) {
                assert_eq!(&now[key], value, "{version}/{file}: {key}");
            }
            if file.ends_with(".sgf") {
                let sgf = fs::read_to_string(folder.join(file)).unwrap();
                let saved = run("convert").out;
                let values = sgf.split('[').skip(1).filter_map(|rest| rest.split(']').next());
                for value in values.filter(|&value| value != "Classic") {
                    assert!(saved.contains(value), "{version}/{file} loses {value}");
                }
            }
        }
    }
}
