use askama::Template;

/// A page of which htmx can ask for just the part that changes.
pub trait Swappable: Template {
    /// Renders its blocks `title` and `game`.
    fn render_fragment(&self, out: &mut String) -> askama::Result<()>;
}
