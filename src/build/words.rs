//! Makes Rust code of each English message, so that the compiler checks ids and arguments and finds
//! the messages that nothing says, and holds what a translation has to the same.

use std::{collections::BTreeSet, error::Error, fmt::Write as _, fs, path::Path};

use crate::catalogue::Catalogue;

const FOLDER: &str = "templates/locales";

/// The code of the list of languages, and of the messages.
pub fn code() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let english = Catalogue::read(&Path::new(FOLDER).join("en"))?;
    Ok(languages(&english)? + &messages(&english)?)
}

fn languages(english: &Catalogue) -> Result<String, Box<dyn Error>> {
    let list = fs::read_to_string(Path::new(FOLDER).join("languages.txt"))?;
    let mut entries = Vec::new();
    for line in list.lines().filter(|line| !line.trim().is_empty()) {
        let [tag, direction @ ("ltr" | "rtl"), name] =
            line.splitn(3, ' ').collect::<Vec<&str>>()[..]
        else {
            return Err(
                format!("languages.txt: `{line}` must be a tag, ltr or rtl, and a name").into()
            );
        };
        let catalogue = Catalogue::read(&Path::new(FOLDER).join(tag))?;
        let faults = catalogue.faults_against(english);
        if !faults.is_empty() {
            return Err(format!("{FOLDER}/{tag}: {}", faults.join("; ")).into());
        }
        let missing = catalogue.missing_from(english);
        let (is_rtl, source) = (direction == "rtl", catalogue.source);
        entries
            .push(format!("Language::new({tag:?}, {name:?}, {is_rtl}, {source:?}, &{missing:?})"));
    }
    Ok(format!("static LANGUAGES: [Language; {}] = [{}];\n", entries.len(), entries.join(",\n")))
}

/// A method of `Words` for each message without variables, and a struct in `msg` for each other one.
fn messages(english: &Catalogue) -> Result<String, Box<dyn Error>> {
    let (mut methods, mut structs, mut fixed) = (String::new(), String::new(), Vec::new());
    for id in english.ids() {
        let variables = english.uses(id)?.variables;
        if variables.is_empty() {
            let (name, index) = (id.replace('-', "_"), fixed.len());
            writeln!(methods, "pub fn {name}(self) -> Text {{ self.fixed({index}) }}")?;
            fixed.push(id);
        } else {
            structs += &message_struct(id, &variables);
        }
    }
    Ok(format!(
        "impl Words {{ {methods} }}
        const FIXED: &[&str] = &{fixed:?};
        pub mod msg {{ use super::*; {structs} }}"
    ))
}

/// Each field takes its variable's type by value or by reference, since templates have only references.
fn message_struct(id: &str, variables: &BTreeSet<String>) -> String {
    let list = |item: fn(&str, &str) -> String| -> String {
        let items = variables.iter().map(|name| item(name, &(camel_case(name) + "Arg")));
        items.collect::<Vec<String>>().join(", ")
    };
    let name = camel_case(id);
    let types = list(|_, generic| generic.to_owned());
    let bounds = list(|field, generic| format!("{generic}: Borrow<variable::{field}>"));
    let fields = list(|field, generic| format!("pub {field}: {generic}"));
    let values = list(|field, _| format!("({field:?}, Variable::value(self.{field}.borrow()))"));
    format!(
        "pub struct {name}<{types}> {{ {fields} }}
        impl<{bounds}> Message for {name}<{types}> {{
            fn id(&self) -> &'static str {{ {id:?} }}
            fn arguments(&self) -> FluentArgs<'_> {{ FluentArgs::from_iter([{values}]) }}
        }}\n"
    )
}

fn camel_case(name: &str) -> String {
    let capitalised = |word: &str| word[..1].to_ascii_uppercase() + &word[1..];
    name.split(['-', '_']).map(capitalised).collect()
}
