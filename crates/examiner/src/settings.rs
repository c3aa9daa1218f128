//! Reads the providers from the operator's settings.

use std::time::Duration;

use url::Url;

use crate::Providers;
use crate::provider::{ApiKey, Config, Provider, Service};

const ORDER: &str = "ERRATA_LLM_ORDER";
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
const DEFAULT_COOL_DOWN: Duration = Duration::from_secs(15);
const MOST_SECONDS: f64 = 3600.0;

/// It never repeats a value, since a key may have been pasted into any setting.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {problem}")]
pub struct SettingError {
    name: String,
    problem: String,
}

impl SettingError {
    fn new(name: impl Into<String>, problem: impl Into<String>) -> Self {
        Self { name: name.into(), problem: problem.into() }
    }
}

impl Providers {
    /// A blank setting counts as not set.
    pub fn from_settings(get: impl Fn(&str) -> Option<String>) -> Result<Self, SettingError> {
        let settings = Settings(&get);
        let timeout = settings.seconds("ERRATA_LLM_TIMEOUT", 0.1)?.unwrap_or(DEFAULT_TIMEOUT);
        let cool_down = settings.seconds("ERRATA_LLM_COOL_DOWN", 0.0)?.unwrap_or(DEFAULT_COOL_DOWN);
        let provider = |service: Service| {
            Provider::new(settings.config(service)?, timeout, cool_down).map_err(|_| {
                SettingError::new(service.switch(), "HTTPS cannot be set up; install the system's CA certificates")
            })
        };
        Ok(Self::new(settings.order()?.into_iter().map(provider).collect::<Result<_, _>>()?, timeout))
    }
}

struct Settings<'a>(&'a dyn Fn(&str) -> Option<String>);

impl Settings<'_> {
    fn text(&self, name: &str) -> Option<String> {
        (self.0)(name).map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
    }

    fn parsed<T>(
        &self,
        name: &str,
        advice: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, SettingError> {
        self.text(name).map(|value| parse(&value).ok_or_else(|| SettingError::new(name, advice))).transpose()
    }

    fn number(&self, name: &str, least: f64, most: f64) -> Result<Option<f64>, SettingError> {
        self.parsed(name, &format!("give a number from {least} to {most}"), |value| {
            value.parse().ok().filter(|number| (least..=most).contains(number))
        })
    }

    fn seconds(&self, name: &str, least: f64) -> Result<Option<Duration>, SettingError> {
        Ok(self.number(name, least, MOST_SECONDS)?.map(Duration::from_secs_f64))
    }

    fn order(&self) -> Result<Vec<Service>, SettingError> {
        let is_on = |service: &Service| self.has(&service.switch());
        let custom = Service::Custom;
        if !is_on(&custom) && [custom.setting("MODEL"), custom.key_setting().into()].iter().any(|name| self.has(name)) {
            return Err(SettingError::new(custom.switch(), "set it too, such as to http://localhost:11434/v1"));
        }
        let advice = "list some of custom, groq, openrouter and anthropic, each once, with commas between";
        match self.parsed(ORDER, advice, services)? {
            None => Ok(Service::ALL.into_iter().filter(is_on).collect()),
            Some(listed) => match listed.iter().find(|service| !is_on(service)) {
                Some(off) => Err(SettingError::new(ORDER, format!("{} needs {}", off.name(), off.switch()))),
                None => Ok(listed),
            },
        }
    }

    fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    fn config(&self, service: Service) -> Result<Config, SettingError> {
        let missing = |suffix| SettingError::new(service.setting(suffix), "this must be set");
        let (default_url, default_model) = service.defaults().unzip();
        let model = |role: &str| {
            let named = self.text(&service.setting(role)).or_else(|| self.text(&service.setting("MODEL")));
            named.or(default_model.map(String::from)).ok_or_else(|| missing("MODEL"))
        };
        let advice = "give an http or https address with no password or query, such as http://localhost:11434/v1";
        let url = self.parsed(&service.setting("URL"), advice, base_url)?;
        Ok(Config {
            service,
            url: url.or_else(|| default_url.and_then(base_url)).ok_or_else(|| missing("URL"))?,
            key: self.parsed(service.key_setting(), "a key is plain ASCII with no spaces", ApiKey::new)?,
            writer: model("WRITER_MODEL")?,
            verifier: model("VERIFIER_MODEL")?,
            marker: model("MARKER_MODEL")?,
            temperature: self.number(&service.setting("TEMPERATURE"), 0.0, 2.0)?,
        })
    }
}

fn services(list: &str) -> Option<Vec<Service>> {
    list.split(',').try_fold(Vec::new(), |mut listed, name| {
        let named = Service::ALL.into_iter().find(|service| service.name().eq_ignore_ascii_case(name.trim()));
        listed.push(named.filter(|service| !listed.contains(service))?);
        Some(listed)
    })
}

fn base_url(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    let is_plain = url.username().is_empty() && url.password().is_none() && url.query().or(url.fragment()).is_none();
    (is_plain && matches!(url.scheme(), "http" | "https")).then_some(url)
}
