//! Which file uses an item of which other, with each re-export followed to the file that defines it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};
use syn::{Attribute, Item, UseTree, Visibility, visit::Visit};

/// For each file, the other files that it uses.
pub type Imports = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    file: PathBuf,
    /// The items that it defines.
    items: BTreeSet<String>,
    /// What each name that it imports stands for.
    aliases: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    /// Each path in its code, and each import that is no re-export.
    uses: Vec<Segments>,
}

/// By their paths from the crate's root.
#[derive(Default)]
struct Modules(BTreeMap<Segments, Module>);

/// Of the crate whose first file is `root`, without its tests.
pub fn of_crate(root: &Path) -> Imports {
    let mut modules = Modules::default();
    modules.read(Vec::new(), root.to_owned());
    let files = modules.0.iter().map(|(name, module)| {
        let used = module
            .uses
            .iter()
            .filter_map(|path| modules.find(name, path));
        let others = used.filter(|file| **file != module.file).cloned();
        (module.file.clone(), others.collect())
    });
    files.collect()
}

impl Modules {
    fn read(&mut self, name: Segments, file: PathBuf) {
        let syntax = syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap();
        let folder = match file.ends_with("mod.rs") || name.is_empty() {
            true => file.parent().unwrap().to_owned(),
            false => file.with_extension(""),
        };
        let mut module = Module {
            file,
            ..Module::default()
        };
        for item in &syntax.items {
            match item {
                Item::Mod(child) if child.content.is_none() && !is_test(&child.attrs) => {
                    let name = [name.clone(), vec![child.ident.to_string()]].concat();
                    let usual = [".rs", "/mod.rs"].map(|end| format!("{}{end}", child.ident));
                    let places = usual
                        .into_iter()
                        .chain(child.attrs.iter().filter_map(path_in));
                    let file = places.map(|it| folder.join(it)).find(|it| it.exists());
                    self.read(name, file.unwrap());
                }
                item => module.items.extend(name_of(item)),
            }
        }
        module.visit_file(&syntax);
        self.0.insert(name, module);
    }

    /// The file that defines what `path` means in the module `name`. `None` for a module, a local name
    /// or another crate's item.
    fn find(&self, name: &[String], path: &[String]) -> Option<&PathBuf> {
        let (module, (first, rest)) = (&self.0[name], path.split_first()?);
        let child = [name, &path[..1]].concat();
        let alias = module.aliases.get(first).filter(|it| it[0] != *first);
        match first.as_str() {
            "crate" => self.find(&[], rest),
            "super" => self.find(&name[..name.len() - 1], rest),
            "self" => self.find(name, rest),
            _ if self.0.contains_key(&child) && !rest.is_empty() => self.find(&child, rest),
            _ if module.items.contains(first) => Some(&module.file),
            _ if alias.is_some() => self.find(name, &[alias?, rest].concat()),
            _ => {
                let mut globs = module.globs.iter().filter(|glob| glob[0] != *first);
                globs.find_map(|glob| self.find(name, &[glob, path].concat()))
            }
        }
    }
}

impl Module {
    fn add_import(&mut self, mut path: Segments, tree: &UseTree, is_used: bool) {
        let (last, alias) = match tree {
            UseTree::Path(tree) => {
                path.push(tree.ident.to_string());
                return self.add_import(path, &tree.tree, is_used);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_import(path.clone(), tree, is_used);
                }
                return;
            }
            // Only a glob of a module can bring in another file's items.
            UseTree::Glob(_) if ["crate", "super"].contains(&path[0].as_str()) => {
                return self.globs.push(path);
            }
            UseTree::Glob(_) => return,
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        self.uses.extend(is_used.then(|| path.clone()));
        let alias = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        self.aliases.insert(alias, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(it) if is_test(&it.attrs) => {}
            Item::Fn(it) if is_test(&it.attrs) => {}
            Item::Impl(it) if is_test(&it.attrs) => {}
            Item::Use(it) if is_test(&it.attrs) => {}
            Item::Use(it) => self.add_import(
                Vec::new(),
                &it.tree,
                matches!(it.vis, Visibility::Inherited),
            ),
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path.segments.iter().map(|it| it.ident.to_string());
        self.uses.push(segments.collect());
        syn::visit::visit_path(self, path);
    }
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        Item::Macro(it) => it.ident.as_ref()?,
        Item::Static(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Trait(it) => &it.ident,
        Item::Type(it) => &it.ident,
        _ => return None,
    };
    Some(name.to_string())
}

fn is_test(attributes: &[Attribute]) -> bool {
    let mut lists = attributes
        .iter()
        .filter_map(|it| it.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

/// The file that a `cfg_attr` gives a module.
fn path_in(attribute: &Attribute) -> Option<String> {
    let tokens = attribute.meta.require_list().ok()?.tokens.to_string();
    Some(tokens.split_once("path = ")?.1.trim_matches('"').to_owned())
}
