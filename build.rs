//! Gives the Windows program its icon, name and version.

const ICON: &str = "packaging/vivarium.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
        return;
    }
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(ICON).set("ProductName", "Vivarium").set("FileDescription", "Vivarium");
    // Not every Windows toolchain has a resource compiler, and the game runs without an icon.
    if let Err(error) = resource.compile() {
        println!("cargo::warning=the game will have no icon: {error}");
    }
}
