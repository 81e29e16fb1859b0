-- A pool is the memories of one scope and end user. Search statistics are kept by pool, so that nobody's ranking
-- depends on what they cannot see. Whoever changes a pool's memories locks its row first.
CREATE TABLE memory_pools (
    id       uuid PRIMARY KEY, -- a hash of the next five columns
    user_id  uuid NOT NULL REFERENCES users,
    scope    text NOT NULL CHECK (scope IN ('GLOBAL', 'AGENT_TYPE', 'TEAM', 'INSTANCE', 'SESSION')),
    agent_id uuid REFERENCES agents ON DELETE CASCADE,
    name     text NOT NULL, -- of the type, team or session
    end_user text NOT NULL,
    memories bigint NOT NULL DEFAULT 0,
    chunks   bigint NOT NULL DEFAULT 0,
    length   bigint NOT NULL DEFAULT 0,
    CHECK ((agent_id IS NOT NULL) = (scope IN ('INSTANCE', 'SESSION')))
) WITH (fillfactor = 50);
CREATE INDEX memory_pools_of_end_user ON memory_pools (user_id, end_user);
CREATE INDEX memory_pools_of_agent ON memory_pools (agent_id);

CREATE TABLE memories (
    number        bigserial PRIMARY KEY,
    id            uuid NOT NULL UNIQUE,
    pool_id       uuid NOT NULL REFERENCES memory_pools ON DELETE CASCADE,
    user_id       uuid NOT NULL,
    agent_id      uuid NOT NULL, -- it was stored through this agent, and may outlive it
    content       text NOT NULL,
    digest        text COLLATE "C" NOT NULL,
    type          text NOT NULL CHECK (type IN ('CONVERSATION', 'KNOWLEDGE', 'PROCEDURAL', 'EPISODIC', 'SEMANTIC')),
    priority      text NOT NULL CHECK (priority IN ('LOW', 'NORMAL', 'HIGH', 'CRITICAL')),
    origin        text NOT NULL CHECK (origin IN ('CALLER', 'MODEL', 'EXTRACTED', 'CONVERSATION')),
    session       text NOT NULL,
    turn          int, -- its place in that session, if it is part of the conversation
    speaker       text NOT NULL,
    key           text NOT NULL,
    source        text NOT NULL,
    external_id   text NOT NULL,
    metadata      jsonb,
    occurred_at   timestamptz NOT NULL,
    expires_at    timestamptz,
    superseded_at timestamptz,
    created_at    timestamptz NOT NULL
);
CREATE INDEX memories_of_user ON memories (user_id, number);
CREATE INDEX memories_by_digest ON memories (pool_id, digest);
CREATE INDEX memories_by_turn ON memories (pool_id, session, turn) WHERE turn IS NOT NULL;
CREATE INDEX memories_by_key ON memories (pool_id, key) WHERE key <> '';
CREATE INDEX memories_by_source ON memories (pool_id, source) WHERE source <> '';
CREATE INDEX memories_by_expiry ON memories (expires_at) WHERE expires_at IS NOT NULL;
CREATE UNIQUE INDEX memories_one_current ON memories (pool_id, key) WHERE key <> '' AND superseded_at IS NULL;
CREATE UNIQUE INDEX memories_by_external_id ON memories (pool_id, external_id) WHERE external_id <> '';

-- The pieces that search ranks. A superseded memory has none. The tables after this one are derived from it by
-- the triggers below, and have no foreign keys, which would cost a lookup for every word.
CREATE TABLE memory_chunks (
    memory  bigint NOT NULL,
    part    int NOT NULL,
    pool_id uuid NOT NULL,
    text    text NOT NULL,
    terms   jsonb NOT NULL, -- how often each occurs
    length  int NOT NULL,
    PRIMARY KEY (memory, part)
);

CREATE TABLE memory_terms (
    id      bigserial NOT NULL,
    pool_id uuid NOT NULL,
    term    text COLLATE "C" NOT NULL,
    chunks  int NOT NULL,
    PRIMARY KEY (pool_id, term)
) WITH (fillfactor = 70);

CREATE TABLE memory_postings (
    term_id bigint NOT NULL,
    memory  bigint NOT NULL,
    part    int NOT NULL,
    count   smallint NOT NULL,
    length  smallint NOT NULL,
    PRIMARY KEY (term_id, memory, part) INCLUDE (count, length)
);

-- Each chunk's vector, and the queue of those that need one. A model's HNSW index is made when first needed.
CREATE TABLE memory_vectors (
    id        bigserial PRIMARY KEY, -- new after an edit, so that a vector of the old text lands nowhere
    memory    bigint NOT NULL,
    part      int NOT NULL,
    pool_id   uuid NOT NULL,
    agent_id  uuid NOT NULL,
    due       timestamptz DEFAULT '-infinity', -- when to embed it; null once it is settled for the model
    failures  int NOT NULL DEFAULT 0,
    refused   boolean NOT NULL DEFAULT false,
    indexed   boolean NOT NULL DEFAULT false, -- in HNSW, which holds only the large pools
    model     text COLLATE "C" NOT NULL DEFAULT '',
    embedding vector,
    UNIQUE (memory, part)
);
CREATE INDEX memory_vectors_of_pool ON memory_vectors (pool_id, indexed) WHERE embedding IS NOT NULL;
CREATE INDEX memory_vectors_due ON memory_vectors (agent_id, due, id) WHERE due IS NOT NULL;
CREATE INDEX memory_vectors_settled ON memory_vectors (model) WHERE due IS NULL;

-- A function's plans are made once, perhaps while the tables are empty, and must suit them when they are not.

CREATE FUNCTION index_chunks() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET enable_mergejoin = off AS $$
BEGIN
    WITH words AS (
        SELECT c.pool_id, c.memory, c.part, c.length, t.key AS term, t.value::int AS count
        FROM added c, jsonb_each(c.terms) t
    ), terms AS (
        INSERT INTO memory_terms AS t (pool_id, term, chunks) SELECT pool_id, term, count(*) FROM words GROUP BY 1, 2
        ON CONFLICT (pool_id, term) DO UPDATE SET chunks = t.chunks + excluded.chunks
        RETURNING id, pool_id, term
    )
    INSERT INTO memory_postings SELECT id, memory, part, count, length FROM words JOIN terms USING (pool_id, term);

    INSERT INTO memory_vectors (memory, part, pool_id, agent_id)
    SELECT memory, part, pool_id, (SELECT agent_id FROM memories WHERE number = memory) FROM added;

    UPDATE memory_pools p SET chunks = p.chunks + c.chunks, length = p.length + c.length
    FROM (SELECT pool_id, count(*) AS chunks, sum(length) AS length FROM added GROUP BY 1) c
    WHERE p.id = c.pool_id AND p.id = ANY (ARRAY(SELECT DISTINCT pool_id FROM added));
    RETURN NULL;
END $$;
CREATE TRIGGER index AFTER INSERT ON memory_chunks REFERENCING NEW TABLE AS added EXECUTE FUNCTION index_chunks();

CREATE FUNCTION erase_chunks() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET enable_mergejoin = off SET enable_hashjoin = off SET enable_material = off AS $$
BEGIN
    DELETE FROM memory_postings p USING (
        SELECT (SELECT id FROM memory_terms WHERE pool_id = c.pool_id AND term = word) AS term_id, c.memory, c.part
        FROM gone c, jsonb_object_keys(c.terms) word OFFSET 0
    ) g WHERE (p.term_id, p.memory, p.part) = (g.term_id, g.memory, g.part);

    -- A word goes with its last use, since it may itself be what someone wants forgotten.
    MERGE INTO memory_terms t
    USING (SELECT pool_id, word, count(*) AS chunks FROM gone c, jsonb_object_keys(c.terms) word GROUP BY 1, 2) g
    ON t.pool_id = g.pool_id AND t.term = g.word
    WHEN MATCHED AND t.chunks = g.chunks THEN DELETE
    WHEN MATCHED THEN UPDATE SET chunks = t.chunks - g.chunks;

    DELETE FROM memory_vectors v USING gone c WHERE (v.memory, v.part) = (c.memory, c.part);

    UPDATE memory_pools p SET chunks = p.chunks - c.chunks, length = p.length - c.length
    FROM (SELECT pool_id, count(*) AS chunks, sum(length) AS length FROM gone GROUP BY 1) c WHERE p.id = c.pool_id;
    RETURN NULL;
END $$;
CREATE TRIGGER erase AFTER DELETE ON memory_chunks REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_chunks();

CREATE FUNCTION erase_memories() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET enable_mergejoin = off SET enable_hashjoin = off AS $$
BEGIN
    DELETE FROM memory_chunks WHERE memory = ANY (ARRAY(SELECT number FROM gone));
    UPDATE memory_pools p SET memories = p.memories - m.count
    FROM (SELECT pool_id, count(*) FROM gone GROUP BY 1) m WHERE p.id = m.pool_id;
    RETURN NULL;
END $$;
CREATE TRIGGER erase AFTER DELETE ON memories REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_memories();
