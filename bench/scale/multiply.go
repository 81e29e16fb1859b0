package main

import (
	"context"
	"fmt"

	"github.com/roost-server/roost/bench/internal/rig"
)

// markOriginals picks the real executions that will be copied: all so far, but for the quiet agent's.
const markOriginals = `
CREATE TABLE originals AS SELECT id AS original, number AS original_number, session_id AS original_session FROM executions
	WHERE agent_id NOT IN (SELECT id FROM agents WHERE name = '` + quiet + `');
CREATE SEQUENCE copies;
CREATE FUNCTION copy_of(id uuid, n bigint) RETURNS uuid IMMUTABLE RETURN md5(id::text || n)::uuid`

// copyOriginals names only the columns that change, so that it outlasts most changes of the schema.
const copyOriginals = `
CREATE TEMP TABLE wanted ON COMMIT DROP AS
	SELECT *, nextval('copies') AS n, nextval('executions_number_seq') AS new_number FROM (
		SELECT originals.* FROM originals, generate_series(0, %[1]d / (SELECT count(*) FROM originals)) AS round
		ORDER BY round, original LIMIT greatest(0, %[1]d - (SELECT count(*) FROM executions))) AS rounds;
ANALYZE wanted;

INSERT INTO sessions SELECT copy.* FROM wanted JOIN sessions x ON x.id = original_session,
	jsonb_populate_record(x, jsonb_build_object(
		'id', copy_of(x.id, n), 'name', x.name || n, 'leaf', new_number, 'updated_at', now() + n * interval '1 microsecond')) AS copy;
INSERT INTO executions SELECT copy.* FROM (SELECT * FROM wanted JOIN executions x ON x.id = original ORDER BY n) AS x,
	jsonb_populate_record(NULL::executions, to_jsonb(x) || jsonb_build_object(
		'id', copy_of(x.id, n), 'session_id', copy_of(x.session_id, n), 'number', new_number)) AS copy;
INSERT INTO execution_trigrams SELECT user_id, new_number FROM wanted JOIN executions x ON x.id = original WHERE finished_at IS NOT NULL;
INSERT INTO events SELECT copy.* FROM wanted JOIN events x ON x.execution = original_number,
	jsonb_populate_record(x, jsonb_build_object('execution', new_number, 'result_of', copy_of(x.result_of, n))) AS copy;
INSERT INTO turns (thread_id, number)
	SELECT copy_of(coalesce(original_session, original), n), new_number FROM wanted;
INSERT INTO messages SELECT copy.* FROM wanted JOIN messages x ON x.execution_id = original,
	jsonb_populate_record(x, jsonb_build_object(
		'execution_id', copy_of(original, n), 'thread_id', copy_of(x.thread_id, n), 'turn', new_number)) AS copy;
INSERT INTO tool_calls SELECT copy.* FROM wanted JOIN tool_calls x ON x.execution_id = original,
	jsonb_populate_record(x, jsonb_build_object('execution_id', copy_of(original, n), 'id', copy_of(x.id, n))) AS copy;

LOCK feed_counters;
INSERT INTO feed SELECT copy.* FROM (
		SELECT x, copy_of(original, n) AS id, c.position + row_number() OVER (PARTITION BY owner_id ORDER BY n, x.position) AS position
		FROM wanted JOIN feed x ON x.execution_id = original JOIN feed_counters c USING (owner_id)) AS numbered,
	jsonb_populate_record(x, jsonb_build_object('execution_id', id, 'position', numbered.position)) AS copy;
UPDATE feed_counters c SET position = greatest(position, (SELECT max(position) FROM feed WHERE owner_id = c.owner_id))`

// multiply copies the originals, with all that belongs to them, until so many executions are stored. Then it does what
// Postgres would have done by itself had they come one by one.
func multiply(ctx context.Context, n *rig.Node, executions int) error {
	for _, statements := range []string{fmt.Sprintf(copyOriginals, executions), "VACUUM ANALYZE", "CHECKPOINT"} {
		if _, err := n.DB.ExecContext(ctx, statements); err != nil {
			return fmt.Errorf("copying executions: %w", err)
		}
		if err := untilNone(ctx, n, unindexed); err != nil {
			return err
		}
	}
	return nil
}
