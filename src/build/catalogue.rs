//! One language's Fluent files, and what each of their messages needs.

use std::{
    collections::{BTreeMap, BTreeSet},
    error::Error,
    fs, io,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

/// Each language has its own choice of these.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub struct Catalogue {
    pub source: String,
    messages: BTreeMap<String, Uses>,
}

/// What a message's text names.
#[derive(Clone, Default)]
pub struct Uses {
    pub variables: BTreeSet<String>,
    /// The keys that it selects by.
    keys: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl Catalogue {
    pub fn read(folder: &Path) -> Result<Self, Box<dyn Error>> {
        let entries =
            fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        let mut paths: Vec<PathBuf> =
            entries.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        paths.sort();
        let mut catalogue = Self { source: String::new(), messages: BTreeMap::new() };
        for path in paths {
            let text = fs::read_to_string(&path)?;
            catalogue.add(&text).map_err(|error| format!("{}: {error}", path.display()))?;
        }
        Ok(catalogue)
    }

    fn add(&mut self, text: &str) -> Result<(), String> {
        let resource = parser::parse(text).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            format!("line {line}: {}", errors[0])
        })?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut uses) = (message.id.name, Uses::default());
            uses.add_pattern(&message.value.ok_or(format!("{id} has no text"))?);
            if self.messages.insert(id.to_owned(), uses).is_some() {
                return Err(format!("{id} is there twice"));
            }
        }
        self.source.extend([text, "\n"]);
        Ok(())
    }

    /// The messages that the code says. One that others include, such as a small board's name, is not.
    pub fn ids(&self) -> BTreeSet<&str> {
        let is_included = |id: &str| self.messages.values().any(|uses| uses.messages.contains(id));
        self.messages.keys().map(String::as_str).filter(|id| !is_included(id)).collect()
    }

    /// What a message uses, with those that it includes.
    pub fn uses(&self, id: &str) -> Result<Uses, String> {
        let own = self.messages.get(id).ok_or(format!("{id} is missing"))?;
        let mut all = own.clone();
        for included in &own.messages {
            let more = self.uses(included)?;
            all.variables.extend(more.variables);
            all.keys.extend(more.keys);
        }
        Ok(all)
    }

    /// The original's messages that the code says and that a translation lacks, or lacks a part of.
    pub fn missing_from<'a>(&self, original: &'a Self) -> Vec<&'a str> {
        original.ids().into_iter().filter(|id| self.uses(id).is_err()).collect()
    }

    /// Every way in which a translation differs from the original, other than in its words or by a missing message.
    pub fn faults_against(&self, original: &Self) -> Vec<String> {
        let messages = original.messages.clone().into_iter().chain(self.messages.clone()).collect();
        let with_fallback = Self { source: String::new(), messages };
        let compare = |id: &str| -> Result<(), String> {
            let (ours, theirs) = (with_fallback.uses(id)?, original.uses(id)?);
            if ours.variables != theirs.variables {
                Err(format!("{id} must use the variables {:?}", theirs.variables))
            } else if ours.keys != theirs.keys {
                Err(format!("{id} must select by {:?}", theirs.keys))
            } else {
                Ok(())
            }
        };
        let unknown = self.ids().into_iter().filter(|id| !original.messages.contains_key(*id));
        let unused = unknown.map(|id| format!("{id} is not used"));
        original.ids().into_iter().filter_map(|id| compare(id).err()).chain(unused).collect()
    }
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
                    for variant in variants {
                        self.add_key(&variant.key);
                        self.add_pattern(&variant.value);
                    }
                }
            }
        }
    }

    fn add_key(&mut self, key: &VariantKey<&str>) {
        if let VariantKey::Identifier { name } = key
            && !PLURALS.contains(name)
        {
            self.keys.insert((*name).to_owned());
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
