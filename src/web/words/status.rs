use super::messages::{Text, paragraph};

/// The words of the live region: what just happened, then how things stand.
pub struct Status {
    pub news: Text,
    pub kind: News,
    pub headline: Text,
    /// The class that colours the headline.
    pub tone: &'static str,
    pub icon: Option<&'static str>,
    /// What only the picture shows, for those who hear the page.
    pub aside: Text,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum News {
    Event,
    /// Why something was refused.
    Problem,
    /// The answer to a question. It may be long, and is shown under the move field.
    Answer,
}

impl Status {
    /// For a page with no game to colour it.
    pub fn plain(news: Text, headline: Text) -> Self {
        Self { news, kind: News::Event, headline, tone: "open", icon: None, aside: Text::default() }
    }

    /// `unseen` is what only the picture shows of this news.
    pub fn telling(self, news: Text, unseen: Text) -> Self {
        Self { news, aside: paragraph([unseen, self.aside]), ..self }
    }

    /// Gives the headline to something that matters more than the game.
    pub fn overtaken_by(self, headline: Text) -> Self {
        Self { aside: self.aside, ..Self::plain(paragraph([self.news, self.headline]), headline) }
    }

    pub fn refusing(self, reason: Text) -> Self {
        Self { news: reason, kind: News::Problem, aside: Text::default(), ..self }
    }

    /// Refuses a press from a page that has yet to tell this news.
    pub fn catching_up(self, reason: Text) -> Self {
        Self { news: paragraph([reason, self.news]), kind: News::Problem, ..self }
    }

    pub fn answering(self, answer: Text) -> Self {
        Self { news: answer, kind: News::Answer, aside: Text::default(), ..self }
    }

    /// The same words as one text, in order. A page that loads is announced by it.
    pub fn told(&self) -> Text {
        paragraph([&self.news, &self.headline, &self.aside].map(Text::clone))
    }

    /// The same words for a tab that changes by itself, where only the first few can be seen.
    pub fn at_a_glance(&self) -> Text {
        paragraph([&self.headline, &self.news, &self.aside].map(Text::clone))
    }
}
