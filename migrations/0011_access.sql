ALTER TABLE users
    ADD COLUMN disabled boolean NOT NULL DEFAULT false,
    ADD COLUMN uses_server_keys boolean NOT NULL DEFAULT false;
UPDATE users SET uses_server_keys = true WHERE id = '00000000-0000-7000-8000-000000000001';

ALTER TABLE api_keys
    ADD COLUMN disabled boolean NOT NULL DEFAULT false,
    -- Null is no restriction. The id of a deleted agent stays, so that a key never widens.
    ADD COLUMN restricted_to uuid[];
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

-- A token bucket, kept as the time at which it will be full again. An empty end_user is the agent's own.
CREATE UNLOGGED TABLE allowances (
    agent_id uuid NOT NULL,
    end_user text NOT NULL,
    full_at  timestamptz NOT NULL,
    PRIMARY KEY (agent_id, end_user)
);
