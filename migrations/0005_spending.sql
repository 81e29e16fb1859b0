-- usage and daily_spend outlive their agent. Their rows are written only under the lock of its feed counter,
-- so they need no order of their own.
CREATE TABLE usage (
    user_id             uuid NOT NULL,
    day                 date NOT NULL,
    agent_id            uuid NOT NULL,
    model_id            text NOT NULL,
    end_user            text NOT NULL,
    calls               bigint NOT NULL,
    input_tokens        bigint NOT NULL,
    cached_input_tokens bigint NOT NULL,
    output_tokens       bigint NOT NULL,
    cost                bigint NOT NULL,
    unpriced            boolean NOT NULL,
    saved               bigint NOT NULL,
    PRIMARY KEY (user_id, day, agent_id, model_id, end_user)
) WITH (fillfactor = 70);

-- The sum of usage that a budget is checked against, which must not get slower with each end user.
CREATE TABLE daily_spend (
    user_id  uuid NOT NULL,
    day      date NOT NULL,
    agent_id uuid NOT NULL,
    cost     bigint NOT NULL,
    -- The other agents whose daily budgets the sum counts for. The row stays its own agent's, under that one's lock.
    payers   uuid[] NOT NULL DEFAULT '{}',
    PRIMARY KEY (user_id, day, agent_id, payers)
) WITH (fillfactor = 20);

-- The worst case of each call under way that a daily budget binds.
CREATE TABLE reservations (
    -- An execution, which makes one call at a time; or an id of its own for a call outside any.
    holder_id  uuid PRIMARY KEY,
    user_id    uuid NOT NULL,
    day        date NOT NULL,
    agent_id   uuid NOT NULL,
    amount     bigint NOT NULL CHECK (amount > 0),
    -- Set outside an execution, where no reaper settles it. Past this time it counts as spent.
    expires_at timestamptz,
    payers     uuid[] NOT NULL DEFAULT '{}',
    capped     uuid[] NOT NULL DEFAULT '{}'
);
CREATE INDEX reservations_of_day ON reservations (user_id, day);

CREATE TABLE cached_answers (
    key        bytea PRIMARY KEY,
    agent_id   uuid NOT NULL REFERENCES agents ON DELETE CASCADE,
    end_user   text NOT NULL,
    expires_at timestamptz NOT NULL,
    answer     json NOT NULL
);
CREATE INDEX cached_answers_of_agent ON cached_answers (agent_id, end_user);
CREATE INDEX cached_answers_by_age ON cached_answers (expires_at);
