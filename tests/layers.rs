//! Holds the modules to the order that docs/architecture.md gives, so that there is no import circle.

use std::{fs, path::Path};

/// Each may import only those after it.
const CRATE: &str = "web backup store records coach puzzle key play engine rules config data_folder \
                     failures metrics cache clock mutex";
const WEB: &str = "server routes middleware live site rulebook lobby rooms online local queue game puzzles lesson preview \
                   review ui http i18n urls assets";

fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| source_of(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap_or_default(),
    }
}

/// The first name of each path that follows `parent::`, also inside braces.
fn names_under<'a>(parent: &str, source: &'a str) -> Vec<&'a str> {
    let first_name = |path: &'a str| {
        path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    };
    let mut names = Vec::new();
    for (at, start) in source.match_indices(&format!("{parent}::")) {
        let (rest, mut depth) = (&source[at + start.len()..], 0);
        if source[..at].ends_with(['_', '$']) {
            continue;
        }
        names.push(first_name(rest));
        for (index, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (c, depth) {
                (_, ..=0) => break,
                ('{' | ',', 1) => names.push(first_name(&rest[index + 1..])),
                _ => {}
            }
        }
    }
    names
}

fn assert_in_order(folder: &str, parent: &str, order: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let order: Vec<&str> = order.split_whitespace().collect();
    for entry in fs::read_dir(&folder).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main", "mod", "build", "fuzz"].contains(&module) {
            continue;
        }
        let place = order.iter().position(|name| *name == module);
        let above = &order[..place.unwrap_or_else(|| panic!("add {module} to this test"))];
        let source = source_of(&path);
        // A module that is one file reaches its siblings through `super`.
        let siblings = names_under("super", &source).into_iter().filter(|_| path.is_file());
        for name in names_under(parent, &source).into_iter().chain(siblings) {
            assert!(!above.contains(&name), "{module} imports {name}, which is above it");
        }
    }
}

#[test]
fn a_module_imports_only_those_below_it() {
    assert_in_order("src", "crate", CRATE);
    assert_in_order("src/web", "web", WEB);
}

#[test]
fn imports_are_found_in_every_form() {
    let source = "use crate::{a::{x, y}, b::z};\nuse crate::c::{w};\nlet _ = crate::d::f();";
    let names = names_under("crate", source).into_iter().filter(|name| !name.is_empty());
    assert_eq!(Vec::from_iter(names), ["a", "b", "c", "d"]);
}
