use leptos::server_fn::codec::JsonEncoding;
use leptos::server_fn::error::{FromServerFnError, ServerFnErrorErr};
use model::{Refusal, RefusalKind};
use serde::{Deserialize, Serialize};

/// A [`Refusal`] on its way through a server function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ApiError(pub Refusal);

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        Self(match error {
            ServerFnErrorErr::Args(why)
            | ServerFnErrorErr::MissingArg(why)
            | ServerFnErrorErr::Deserialization(why)
                if cfg!(feature = "ssr") =>
            {
                RefusalKind::Malformed.because(format!("The request can’t be read: {why}"))
            }
            _ => RefusalKind::Failed.because("Errata can’t be reached. Check your connection and try again."),
        })
    }

    #[cfg(feature = "ssr")]
    fn status_code(&self) -> axum::http::StatusCode {
        super::reply::status(&self.0)
    }
}

#[cfg(feature = "ssr")]
impl From<service::Error> for ApiError {
    fn from(error: service::Error) -> Self {
        Self(error.into())
    }
}
