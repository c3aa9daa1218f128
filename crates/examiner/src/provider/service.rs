//! The services that can be used, and the names of their settings.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Service {
    /// Any OpenAI-compatible endpoint.
    Custom,
    Groq,
    OpenRouter,
    Anthropic,
}

impl Service {
    /// In the order that they are tried by default.
    pub const ALL: [Self; 4] = [Self::Custom, Self::Groq, Self::OpenRouter, Self::Anthropic];

    pub fn name(self) -> &'static str {
        match self {
            Self::Custom => "Custom",
            Self::Groq => "Groq",
            Self::OpenRouter => "OpenRouter",
            Self::Anthropic => "Anthropic",
        }
    }

    /// The base URL and the model.
    pub fn defaults(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Custom => None,
            Self::Groq => Some(("https://api.groq.com/openai/v1", "openai/gpt-oss-120b")),
            Self::OpenRouter => Some(("https://openrouter.ai/api/v1", "openai/gpt-oss-120b")),
            Self::Anthropic => Some(("https://api.anthropic.com/v1", "claude-sonnet-4-6")),
        }
    }

    pub fn key_setting(self) -> &'static str {
        match self {
            Self::Custom => "ERRATA_LLM_KEY",
            Self::Groq => "GROQ_API_KEY",
            Self::OpenRouter => "OPENROUTER_API_KEY",
            Self::Anthropic => "ANTHROPIC_API_KEY",
        }
    }

    /// These carry the project's prefix, because other tools read names such as `ANTHROPIC_MODEL`.
    pub fn setting(self, suffix: &str) -> String {
        let name = if self == Self::Custom { "LLM" } else { self.name() };
        format!("ERRATA_{}_{suffix}", name.to_uppercase())
    }

    /// The setting that turns this service on.
    pub fn switch(self) -> String {
        if self == Self::Custom { self.setting("URL") } else { self.key_setting().to_owned() }
    }
}
