-- Documents are json, not jsonb, which refuses an escaped NUL and reorders what providers have signed.
-- Money is in billionths of a dollar.

CREATE TABLE users (
    id               uuid PRIMARY KEY,
    name             text NOT NULL,
    disabled         boolean NOT NULL DEFAULT false,
    uses_server_keys boolean NOT NULL DEFAULT false,
    daily_budget     bigint,
    created_at       timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE api_keys (
    id            uuid PRIMARY KEY,
    user_id       uuid NOT NULL REFERENCES users,
    name          text NOT NULL,
    hash          bytea NOT NULL UNIQUE,
    scopes        text[] NOT NULL,
    -- Null is no restriction. The id of a deleted agent stays, so that a key never widens.
    restricted_to uuid[],
    disabled      boolean NOT NULL DEFAULT false,
    expires_at    timestamptz,
    revoked_at    timestamptz,
    created_at    timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX api_keys_of_user ON api_keys (user_id, id);

CREATE TABLE audit (
    id          uuid NOT NULL,
    user_id     uuid NOT NULL,
    action      text NOT NULL,
    target_id   text NOT NULL,
    detail      json NOT NULL,
    key_id      text NOT NULL,
    key_name    text NOT NULL,
    by_end_user boolean NOT NULL,
    created_at  timestamptz NOT NULL,
    PRIMARY KEY (user_id, id)
);
CREATE INDEX audit_by_age ON audit (created_at);

-- The one key that seals every secret, wrapped by each master key that is accepted: one, or more during a rotation.
CREATE TABLE data_key (
    wrapped bytea PRIMARY KEY
);
