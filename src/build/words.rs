//! Makes a method of each English message, so that the compiler checks ids and arguments and finds
//! the messages that nothing says, and holds every translation to the same.

use std::{collections::BTreeSet, error::Error, fmt::Write as _, fs, path::Path};

use crate::catalogue::Catalogue;

const FOLDER: &str = "templates/locales";

/// The code of the list of languages, and of `Words`' methods.
pub fn code() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let english = Catalogue::read(&Path::new(FOLDER).join("en"))?;
    Ok(languages(&english)? + &methods(&english)?)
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
        let (is_rtl, source) = (direction == "rtl", catalogue.source);
        entries.push(format!("Language::new({tag:?}, {name:?}, {is_rtl}, {source:?})"));
    }
    Ok(format!("static LANGUAGES: [Language; {}] = [{}];\n", entries.len(), entries.join(",\n")))
}

fn methods(english: &Catalogue) -> Result<String, Box<dyn Error>> {
    let (mut code, mut fixed) = (String::from("impl Words {\n"), Vec::new());
    for id in english.ids() {
        let (name, variables) = (id.replace('-', "_"), english.uses(id)?.variables);
        if variables.is_empty() {
            writeln!(code, "pub fn {name}(self) -> Text {{ self.fixed({}) }}", fixed.len())?;
            fixed.push(id);
        } else {
            code += &method(&name, id, &variables);
        }
    }
    Ok(format!("{code}}}\nconst FIXED: &[&str] = &{fixed:?};\n"))
}

fn method(name: &str, id: &str, variables: &BTreeSet<String>) -> String {
    let (mut parameters, mut values) = (String::new(), String::new());
    for variable in variables {
        parameters += &format!(", {variable}: impl Borrow<variable::{variable}>");
        values += &format!("({variable:?}, Variable::value({variable}.borrow())), ");
    }
    format!("pub fn {name}(self{parameters}) -> Text {{ self.say({id:?}, [{values}]) }}\n")
}
