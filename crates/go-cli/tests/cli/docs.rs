//! Runs the commands in the README and the docs, so that they cannot rot.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{Run, Scratch};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn read(name: &str) -> String {
    fs::read_to_string(root().join(name)).unwrap().replace("\r\n", "\n")
}

fn run_in_root(arguments: &str) -> Run {
    Run::of(Scratch::with(&[]).command(arguments).current_dir(root()), "")
}

#[track_caller]
fn assert_up_to_date(name: &str, fresh: &str) {
    if std::env::var_os("INSTA_UPDATE").is_some_and(|mode| mode == "always") {
        fs::write(root().join(name), fresh).unwrap();
    }
    assert!(read(name) == fresh, "{name} is out of date: INSTA_UPDATE=always rewrites it");
}

#[test]
fn the_readmes_first_command_says_who_won() {
    let readme = read("README.md");
    let line = readme
        .lines()
        .find_map(|line| {
            line.strip_prefix("cargo run -p go-cli -- ").filter(|call| call.starts_with("score"))
        })
        .unwrap();
    let counted = run_in_root(line);
    assert!(counted.status == 0 && counted.out.contains("Black wins by 11.5 points"), "{counted}");
}

#[test]
fn console_examples_show_what_is_printed() {
    const OPENING: &str = "```console\n$ go-cli ";
    for name in ["README.md", "docs/cli.md"] {
        let page = read(name);
        let mut parts = page.split(OPENING);
        let mut fresh = parts.next().unwrap().to_owned();
        for part in parts {
            let (arguments, rest) =
                (part.lines().next().unwrap(), part.split_once("```").unwrap().1);
            let (call, most) = arguments.split_once(" | head -").unwrap_or((arguments, "999"));
            let Run { out, err, .. } = run_in_root(call);
            let out: String = out.split_inclusive('\n').take(most.parse().unwrap()).collect();
            fresh += &format!("{OPENING}{arguments}\n{err}{out}```{rest}");
        }
        assert!(fresh.contains(OPENING));
        assert_up_to_date(name, &fresh);
    }
}

#[test]
fn the_pictures_are_what_the_product_draws() {
    let pictures = [("count", "score"), ("figure", "show --from 41 --to 90")];
    for (name, call) in pictures {
        let svg = run_in_root(&format!("{call} tests/samples/19x19.sgf --format svg")).out;
        assert_up_to_date(&format!("docs/images/{name}.svg"), &svg);
    }
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in pages.filter(|path| path.is_file()).chain([root().join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        // SGF in an example can look like a link.
        for target in
            targets.filter(|target| !target.starts_with("https:") && !target.starts_with(';'))
        {
            assert!(
                page.with_file_name(target).exists() || target.is_empty(),
                "{}: {target}",
                page.display()
            );
        }
    }
}
