//! Signed tokens that say who is calling.

use hmac::{Hmac, KeyInit, Mac};
use jiff::{SignedDuration, Timestamp};
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use crate::db::sql;
use crate::{Db, LearnerId, Result, Service, new_id};

pub(crate) struct Tokens {
    signing: EncodingKey,
    checking: DecodingKey,
    secret: String,
}

pub struct Token {
    pub learner: LearnerId,
    pub text: String,
}

/// Whose a token is.
pub struct Identity {
    pub learner: LearnerId,
    /// Only for choosing the tabs. Each use case checks for itself.
    pub is_teacher: bool,
}

impl Token {
    /// The longest that browsers keep a cookie. A guest has nothing else to come back with.
    pub const LIFETIME_DAYS: i64 = 400;
}

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: String,
    epoch: i64,
    exp: i64,
}

impl Tokens {
    /// The first replica to start makes the secret, and the rest read it.
    pub async fn load(db: &Db) -> Result<Self> {
        let fresh = format!("{:032x}{:032x}", rand::random::<u128>(), rand::random::<u128>());
        let keep_first = sql("INSERT INTO secrets (name, value) VALUES ('tokens', $1)
                              ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value");
        let (secret,): (String,) = db.write(|tx| Box::pin(keep_first.bind(fresh).one(tx))).await?;
        Ok(Self {
            signing: EncodingKey::from_secret(secret.as_bytes())?,
            checking: DecodingKey::from_secret(secret.as_bytes())?,
            secret,
        })
    }

    /// An HMAC-SHA256 of some fields, in hex. No token's text has a NUL, so neither can pass for the other.
    pub fn sign(&self, fields: [&str; 3]) -> String {
        self.mac(fields).map(|mac| hex::encode(mac.finalize().into_bytes())).unwrap_or_default()
    }

    /// Checked in constant time.
    pub fn has_signed(&self, fields: [&str; 3], signature: &str) -> bool {
        self.mac(fields)
            .zip(hex::decode(signature).ok())
            .is_some_and(|(mac, signature)| mac.verify_slice(&signature).is_ok())
    }

    fn mac(&self, fields: [&str; 3]) -> Option<Hmac<Sha256>> {
        Some(Hmac::new_from_slice(self.secret.as_bytes()).ok()?.chain_update(fields.join("\0")))
    }

    pub fn issue(&self, learner: LearnerId, epoch: i64) -> Result<Token> {
        let exp = (Timestamp::now() + SignedDuration::from_hours(24 * Token::LIFETIME_DAYS)).as_second();
        let claims = Claims { sub: learner.0.clone(), epoch, exp };
        Ok(Token { learner, text: jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.signing)? })
    }
}

impl Service {
    /// A new guest. Nothing is stored until they first write something.
    pub fn new_guest(&self) -> Result<Token> {
        self.tokens.issue(LearnerId(new_id()), 0)
    }

    /// Whose token this is, unless it is forged, expired or revoked.
    pub async fn authenticate(&self, token: &str) -> Result<Option<Identity>> {
        let Ok(decoded) =
            jsonwebtoken::decode::<Claims>(token, &self.tokens.checking, &Validation::new(Algorithm::HS256))
        else {
            return Ok(None);
        };
        let learner = LearnerId(decoded.claims.sub);
        let current = sql("SELECT token_epoch, is_teacher FROM learners WHERE id = $1").bind(&learner);
        let (epoch, is_teacher): (i64, bool) = current.optional(&mut self.db.read().await?).await?.unwrap_or_default();
        Ok((epoch == decoded.claims.epoch).then_some(Identity { learner, is_teacher }))
    }
}
