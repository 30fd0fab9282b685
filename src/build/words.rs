//! Makes a method of each Fluent message, so that the compiler checks ids and arguments, and finds
//! the messages that nothing says.

use std::{
    collections::{BTreeMap, BTreeSet},
    error::Error,
    fmt::Write as _,
    fs,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

const FOLDER: &str = "templates/locales/en";

/// What a message's text names.
#[derive(Default)]
struct Uses {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
}

/// The code of the English source, and of `Words`' methods.
pub fn methods() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut paths: Vec<_> =
        fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();
    let (mut source, mut messages) = (String::new(), BTreeMap::new());
    for path in paths {
        let text = fs::read_to_string(&path)?;
        read(&text, &mut messages).map_err(|error| format!("{}: {error}", path.display()))?;
        writeln!(source, "{text}")?;
    }

    let mut code = format!("const ENGLISH: &str = {source:?};\nimpl Words {{\n");
    // A message that others include, such as a small board's name, is not said by itself.
    let is_included = |id: &String| messages.values().any(|uses| uses.messages.contains(id));
    let mut fixed = Vec::new();
    for id in messages.keys().filter(|id| !is_included(id)) {
        let (name, variables) = (id.replace('-', "_"), variables(id, &messages)?);
        if variables.is_empty() {
            writeln!(code, "pub fn {name}(self) -> Text {{ self.fixed({}) }}", fixed.len())?;
            fixed.push(id);
        } else {
            code += &method(&name, id, &variables);
        }
    }
    Ok(format!("{code}}}\nconst FIXED: &[&str] = &{fixed:?};\n"))
}

fn read(text: &str, messages: &mut BTreeMap<String, Uses>) -> Result<(), String> {
    let resource = parser::parse(text).map_err(|(_, errors)| {
        let line = text[..errors[0].pos.start].lines().count();
        format!("line {line}: {}", errors[0])
    })?;
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let (id, mut uses) = (message.id.name, Uses::default());
        uses.add_pattern(&message.value.ok_or(format!("{id} has no text"))?);
        if messages.insert(id.to_owned(), uses).is_some() {
            return Err(format!("{id} is there twice"));
        }
    }
    Ok(())
}

/// The variables of a message and of those that it includes, in alphabetical order.
fn variables(id: &str, messages: &BTreeMap<String, Uses>) -> Result<BTreeSet<String>, String> {
    let uses = messages.get(id).ok_or(format!("there is no message {id}"))?;
    let mut all = uses.variables.clone();
    for included in &uses.messages {
        all.extend(variables(included, messages)?);
    }
    Ok(all)
}

fn method(name: &str, id: &str, variables: &BTreeSet<String>) -> String {
    let (mut parameters, mut values) = (String::new(), String::new());
    for variable in variables {
        parameters += &format!(", {variable}: impl Borrow<variable::{variable}>");
        values += &format!("({variable:?}, Variable::value({variable}.borrow())), ");
    }
    format!("pub fn {name}(self{parameters}) -> Text {{ self.say({id:?}, [{values}]) }}\n")
}

impl Uses {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_inline(inline);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.add_inline(selector);
                    variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.to_owned());
            }
            _ => {}
        }
    }
}
