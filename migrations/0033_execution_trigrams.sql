-- The index of the search of executions. A row is added as its execution finishes, and is filled in later, many at a time.
CREATE TABLE execution_trigrams (
    user_id uuid NOT NULL,
    number  bigint PRIMARY KEY,
    -- Hashes of each three bytes that follow one another in its texts, and of whose it is. Null until it is indexed.
    hashes  smallint[]
);
INSERT INTO execution_trigrams SELECT user_id, number FROM executions WHERE finished_at IS NOT NULL;
CREATE INDEX execution_trigrams_due ON execution_trigrams (number) WHERE hashes IS NULL;
-- Each search reads all of the pending list, which by default may be eight times as long.
CREATE INDEX execution_trigrams_by_hash ON execution_trigrams USING gin (hashes) WITH (gin_pending_list_limit = 512) WHERE hashes IS NOT NULL;

CREATE FUNCTION note_finished_execution() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO execution_trigrams VALUES (NEW.user_id, NEW.number) ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE TRIGGER note_finished AFTER UPDATE OF finished_at ON executions FOR EACH ROW WHEN (NEW.finished_at IS NOT NULL)
EXECUTE FUNCTION note_finished_execution();

CREATE FUNCTION erase_trigrams() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM execution_trigrams WHERE number = ANY (ARRAY(SELECT number FROM gone));
    RETURN NULL;
END $$;
CREATE TRIGGER erase_trigrams AFTER DELETE ON executions REFERENCING OLD TABLE AS gone EXECUTE FUNCTION erase_trigrams();
