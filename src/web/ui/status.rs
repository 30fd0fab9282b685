use crate::web::i18n::{Text, paragraph};

/// The words of the live region: what just happened, then how things stand.
pub struct Status {
    pub news: Text,
    pub kind: NewsKind,
    pub headline: Text,
    /// The class that colours the headline.
    pub tone: &'static str,
    pub icon: Option<&'static str>,
    /// What only the picture shows, for those who hear the page.
    pub spoken_only: Text,
    /// Stands under the headline while there is no news to show. It is not announced.
    pub caption: Option<Caption>,
}

/// A reminder of the rules.
pub struct Caption {
    /// The part that matters now.
    pub shown: Text,
    /// The rest, for those who read the page as text.
    pub unseen: Text,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NewsKind {
    Event,
    /// What the eye can see on the board, such as the last move. It is only spoken.
    Obvious,
    /// Why something was refused.
    Problem,
    /// The answer to a question. It may be long, and is shown under the move field.
    Answer,
}

impl Status {
    /// For a page with no game to colour it.
    pub fn plain(news: Text, headline: Text) -> Self {
        Self {
            news,
            kind: NewsKind::Event,
            headline,
            tone: "open",
            icon: None,
            spoken_only: Text::default(),
            caption: None,
        }
    }

    /// `unseen` is what only the picture shows of this news.
    pub fn with_news(self, news: Text, unseen: Text) -> Self {
        let spoken_only = paragraph([unseen, self.spoken_only]);
        Self { news, kind: NewsKind::Event, spoken_only, ..self }
    }

    /// Gives the headline to something that matters more than the game.
    pub fn with_headline(self, headline: Text) -> Self {
        Self {
            spoken_only: self.spoken_only,
            ..Self::plain(paragraph([self.news, self.headline]), headline)
        }
    }

    pub fn with_error(self, reason: Text) -> Self {
        Self { news: reason, kind: NewsKind::Problem, spoken_only: Text::default(), ..self }
    }

    /// Refuses a press from a page that has yet to tell this news.
    pub fn with_stale_notice(self, reason: Text) -> Self {
        Self { news: paragraph([reason, self.news]), kind: NewsKind::Problem, ..self }
    }

    pub fn with_answer(self, answer: Text) -> Self {
        Self { news: answer, kind: NewsKind::Answer, spoken_only: Text::default(), ..self }
    }

    /// The same words as one text, in order. A page that loads is announced by it.
    pub fn full_text(&self) -> Text {
        paragraph([&self.news, &self.headline, &self.spoken_only].map(Text::clone))
    }

    /// The same words for a tab that changes by itself, where only the first few can be seen.
    pub fn headline_first(&self) -> Text {
        paragraph([&self.headline, &self.news, &self.spoken_only].map(Text::clone))
    }
}
