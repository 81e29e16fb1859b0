-- Scores, replays, datasets, experiments and canaries.

-- Null for a real execution. For a replay it has the ids of what the replay was made of, and is erased with.
ALTER TABLE executions ADD COLUMN replay_of uuid[];
CREATE INDEX executions_replaying ON executions USING gin (replay_of) WHERE replay_of IS NOT NULL;
CREATE INDEX executions_replays ON executions (user_id, number) WHERE replay_of IS NOT NULL;

CREATE TABLE scores (
    execution_id uuid NOT NULL REFERENCES executions ON DELETE CASCADE,
    agent_id     uuid NOT NULL,
    name         text NOT NULL,
    source       text NOT NULL CHECK (source IN ('END_USER', 'BACK_END', 'CHECK', 'JUDGE')),
    -- Tells the scores of several keys apart. It is empty for the other sources.
    key_id       text NOT NULL,
    author       text NOT NULL,
    value        float8 NOT NULL CHECK (value BETWEEN 0 AND 1),
    comment      text NOT NULL,
    created_at   timestamptz NOT NULL,
    PRIMARY KEY (execution_id, name, source, key_id)
);
CREATE INDEX scores_of_agent ON scores (agent_id, created_at);

CREATE TABLE datasets (
    id         uuid PRIMARY KEY,
    user_id    uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    name       text COLLATE "C" NOT NULL,
    version    int NOT NULL,
    created_at timestamptz NOT NULL,
    updated_at timestamptz NOT NULL,
    UNIQUE (user_id, name)
);

-- A case is never changed. One that has been replaced is retired, and stays while a trial refers to it.
CREATE TABLE cases (
    id         uuid PRIMARY KEY,
    dataset_id uuid NOT NULL REFERENCES datasets ON DELETE CASCADE,
    user_id    uuid NOT NULL,
    name       text COLLATE "C" NOT NULL,
    retired    boolean NOT NULL DEFAULT false,
    tenant     text NOT NULL,
    end_user   text NOT NULL,
    digest     bytea NOT NULL,
    spec       json NOT NULL,
    -- These are for a case that was made of an execution. Its conversation is the thread that has the case's id.
    agent_id   uuid REFERENCES agents ON DELETE CASCADE,
    sources    uuid[],
    recording  json,
    created_at timestamptz NOT NULL
);
CREATE UNIQUE INDEX cases_by_name ON cases (dataset_id, name) WHERE NOT retired;
CREATE INDEX cases_retired ON cases (dataset_id) WHERE retired;
CREATE INDEX cases_of_person ON cases (user_id, tenant, end_user);
CREATE INDEX cases_of_agent ON cases (agent_id) WHERE agent_id IS NOT NULL;
CREATE INDEX cases_by_source ON cases USING gin (sources) WHERE sources IS NOT NULL;

CREATE FUNCTION erase_cases() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE ids uuid[] := ARRAY(SELECT id FROM gone WHERE agent_id IS NOT NULL);
BEGIN
    DELETE FROM messages WHERE thread_id = ANY (ids);
    DELETE FROM turns WHERE thread_id = ANY (ids);
    RETURN NULL;
END $$;
CREATE TRIGGER erase AFTER DELETE ON cases REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_cases();

-- An experiment's status, cost and times are those of its execution.
CREATE TABLE experiments (
    id              uuid PRIMARY KEY REFERENCES executions ON DELETE CASCADE,
    user_id         uuid NOT NULL,
    agent_id        uuid NOT NULL,
    dataset_id      uuid NOT NULL REFERENCES datasets ON DELETE CASCADE,
    dataset_version int NOT NULL,
    spec            json NOT NULL
);
CREATE INDEX experiments_of_user ON experiments (user_id, id);
CREATE INDEX experiments_of_dataset ON experiments (dataset_id);

CREATE TABLE trials (
    experiment_id       uuid NOT NULL REFERENCES experiments ON DELETE CASCADE,
    -- Trials begin in this order, a case at a time, so that an experiment which is stopped has whole pairs.
    number              int NOT NULL,
    case_id             uuid NOT NULL REFERENCES cases ON DELETE CASCADE,
    arm                 int NOT NULL,
    repeat              int NOT NULL,
    status              text NOT NULL DEFAULT 'WAITING' CHECK (status IN ('WAITING', 'RUNNING', 'PASSED', 'FAILED', 'SKIPPED')),
    execution_id        uuid REFERENCES executions ON DELETE CASCADE,
    -- Its execution, and then that one's judge. What this costs is not yet part of what the experiment has cost.
    awaited_id          uuid CHECK ((awaited_id IS NOT NULL) = (status = 'RUNNING')),
    problems            json,
    divergences         int NOT NULL DEFAULT 0,
    seconds             float8 NOT NULL DEFAULT 0,
    input_tokens        bigint NOT NULL DEFAULT 0,
    cached_input_tokens bigint NOT NULL DEFAULT 0,
    output_tokens       bigint NOT NULL DEFAULT 0,
    cost                bigint NOT NULL DEFAULT 0,
    unpriced            boolean NOT NULL DEFAULT false,
    PRIMARY KEY (experiment_id, number),
    UNIQUE (case_id, experiment_id, arm, repeat)
);
CREATE INDEX trials_open ON trials (experiment_id, status, number) WHERE status IN ('WAITING', 'RUNNING');
CREATE INDEX trials_of_execution ON trials (execution_id) WHERE execution_id IS NOT NULL;

ALTER TABLE agents
    -- A domain.Canary, which may have ended.
    ADD COLUMN last_canary json,
    -- The version that a draft was last frozen as without being deployed.
    ADD COLUMN draft_version int NOT NULL DEFAULT 0;

-- A domain.Draw, for a session that began while its agent had a canary.
ALTER TABLE sessions ADD COLUMN draw json;

-- These two are about an agent's running canary, and are emptied when that ends.
CREATE TABLE canary_losses (
    agent_id uuid NOT NULL REFERENCES agents ON DELETE CASCADE,
    metric   text NOT NULL,
    unit     uuid NOT NULL,
    -- That of a failed execution.
    number   bigint,
    weight   float8 NOT NULL,
    PRIMARY KEY (agent_id, metric, unit)
);
CREATE INDEX canary_losses_in_order ON canary_losses (agent_id, number) WHERE number IS NOT NULL;

CREATE TABLE canary_evidence (
    agent_id    uuid NOT NULL REFERENCES agents ON DELETE CASCADE,
    metric      text NOT NULL,
    weight      float8 NOT NULL,
    on_canary   int NOT NULL,
    on_deployed int NOT NULL,
    PRIMARY KEY (agent_id, metric)
);
