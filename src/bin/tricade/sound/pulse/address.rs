//! Where the sound server listens, by the variables that PulseAudio's own programs heed.
//!
//! The `pulseaudio` crate's search ignores a `PULSE_SERVER` that is a bare path, and looks in the wrong
//! place under `PULSE_RUNTIME_PATH`.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

/// To be tried in turn. A server that is reached over the network is not among them.
pub fn sockets(variable: impl Fn(&'static str) -> Option<OsString>) -> Vec<PathBuf> {
    let variable = |name| variable(name).filter(|value| !value.is_empty());
    if let Some(servers) = variable("PULSE_SERVER") {
        let servers = servers.to_string_lossy();
        return servers.split_whitespace().filter_map(socket).collect();
    }
    let folder = variable("PULSE_RUNTIME_PATH")
        .map(PathBuf::from)
        .or_else(|| Some(Path::new(&variable("XDG_RUNTIME_DIR")?).join("pulse")));
    Vec::from_iter(folder.map(|folder| folder.join("native")))
}

/// An entry may begin with a machine's id in braces.
fn socket(entry: &str) -> Option<PathBuf> {
    let after_id = entry.strip_prefix('{').and_then(|it| it.split_once('}'));
    let address = after_id.map_or(entry, |(_, address)| address);
    let bare = address.starts_with('/').then_some(address);
    address.strip_prefix("unix:").or(bare).map(PathBuf::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(variables: &[(&str, &str)]) -> Vec<PathBuf> {
        let variables = [variables, &[("XDG_RUNTIME_DIR", "/run")]].concat();
        sockets(|name| Some(variables.iter().find(|it| it.0 == name)?.1.into()))
    }

    #[test]
    fn a_named_server_is_used_in_each_spelling_and_no_other_is_tried() {
        let servers = "/a unix:/b tcp:host {id}unix:/c host";
        assert_eq!(
            found(&[("PULSE_SERVER", servers)]),
            ["/a", "/b", "/c"].map(Path::new)
        );
    }

    #[test]
    fn the_runtime_path_is_the_folder_of_the_socket_itself() {
        assert_eq!(
            found(&[("PULSE_RUNTIME_PATH", "/p")]),
            [Path::new("/p/native")]
        );
        assert_eq!(
            found(&[("PULSE_SERVER", "")]),
            [Path::new("/run/pulse/native")]
        );
    }
}
