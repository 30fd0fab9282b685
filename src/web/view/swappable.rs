use askama::Template;

/// A page of which htmx can ask for just the part that changes.
pub trait Swappable: Template {
    /// Renders its blocks `title` and `game`.
    fn render_fragment(&self, out: &mut String) -> askama::Result<()>;
}

/// askama gives each template its own methods for its blocks, so no default method can call them.
macro_rules! swappable {
    ($page:ty) => {
        impl $crate::web::view::swappable::Swappable for $page {
            fn render_fragment(&self, out: &mut String) -> askama::Result<()> {
                self.as_title().render_into(out)?;
                self.as_game().render_into(out)
            }
        }
    };
}
pub(super) use swappable;
