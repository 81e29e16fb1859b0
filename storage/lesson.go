package storage

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

// Lesson returns what an agent's router has learned, or nil.
func (db *DB) Lesson(ctx context.Context, agentID string) (*domain.Lesson, error) {
	row, err := first(scan[struct{ Lesson *domain.Lesson }](ctx, db, `SELECT lesson FROM lessons WHERE agent_id = ?`, agentID))
	return row.Lesson, err
}

// RequestLesson implements domain.LessonRequester.
func (db *DB) RequestLesson(ctx context.Context, agentID string) error {
	return db.Tx(ctx, func(ctx context.Context) error {
		if err := db.exec(ctx, `INSERT INTO lesson_requests (agent_id, has_job) VALUES (?, true)`, agentID); err != nil {
			return err
		}
		return db.Schedule(ctx, lessonJob(agentID))
	})
}

func lessonJob(agentID string) domain.Job {
	return domain.Job{Kind: domain.JobLearnRoutes, Body: rawjson.Encode(agentID)}
}

// isWholeReplay holds for a replay x of another execution from its start, which is no trial, judgment or child.
const isWholeReplay = `x.replay_of IS NOT NULL AND x.ancestors IS NULL
	AND x.options->'replay'->>'fromCall' = '1' AND x.options->'replay'->>'experiment' IS NULL`

// RequestLessonIfReplayed implements domain.LessonRequester.
func (db *DB) RequestLessonIfReplayed(ctx context.Context, e *domain.Execution) error {
	replayed, err := first(scan[bool](ctx, db, `
		SELECT true FROM executions x WHERE (id = ?0 OR replay_of @> ?1) AND `+isWholeReplay+` LIMIT 1`, e.ID, uuids([]string{e.ID})))
	if !replayed {
		return err
	}
	return db.RequestLesson(ctx, e.AgentID)
}

// replaceErasedLessons has the routers learn again whose lessons went with an execution.
func (db *DB) replaceErasedLessons(ctx context.Context) error {
	return db.Tx(ctx, func(ctx context.Context) error {
		agentIDs, err := scan[string](ctx, db, `
			UPDATE lesson_requests SET has_job = true
			WHERE id IN (SELECT id FROM lesson_requests WHERE NOT has_job FOR UPDATE SKIP LOCKED) RETURNING agent_id`)
		if err != nil {
			return err
		}
		return db.Schedule(ctx, xslices.Map(agentIDs, lessonJob)...)
	})
}

// LessonRequests implements domain.LessonStore.
func (db *DB) LessonRequests(ctx context.Context, agentID string) ([]string, error) {
	return scan[string](ctx, db, `SELECT id FROM lesson_requests WHERE agent_id = ?`, agentID)
}

// selectOutcomes reads the verdicts of trials, and the scores that an execution and its replay both have from one source.
// End users' scores are left out, or one of them could steer what all the others get. So is a run that no model answered,
// or several did. A case on which an experiment had only one model takes up none of the limit.
//
// A message's body may have an escaped NUL or half of a surrogate pair, which Postgres cannot read.
const selectOutcomes = `
	WITH graded AS (
		SELECT t.execution_id AS id, t.case_id AS request_id, t.experiment_id AS occasion, (t.status = 'PASSED')::int::float8 AS score
		FROM experiments e JOIN trials t ON t.experiment_id = e.id
		WHERE e.user_id = (SELECT user_id FROM agents WHERE id = ?0) AND e.agent_id = ?0 AND t.status IN ('PASSED', 'FAILED')
		UNION ALL
		SELECT side.id, original.id, original.id, side.score
		FROM executions x,
			LATERAL (SELECT (x.options->'replay'->>'of')::uuid AS id) original,
			LATERAL (
				SELECT avg(a.value) AS of_replay, avg(b.value) AS of_original FROM scores a JOIN scores b USING (name, source)
				WHERE a.execution_id = x.id AND b.execution_id = original.id AND source <> 'END_USER'
			) s,
			LATERAL (VALUES (x.id, s.of_replay), (original.id, s.of_original)) side (id, score)
		WHERE x.user_id = (SELECT user_id FROM agents WHERE id = ?0) AND x.agent_id = ?0 AND ` + isWholeReplay + `
			AND side.score IS NOT NULL
	), answered AS (
		SELECT g.*, m.model_id, min(m.model_id) OVER same <> max(m.model_id) OVER same AS paired
		FROM (SELECT * FROM graded WHERE id IS NOT NULL ORDER BY id DESC LIMIT 20 * ?1) g
		JOIN executions x USING (id), LATERAL (
			SELECT min(model_id) AS model_id FROM (
				SELECT regexp_replace(body::text, '\\u(0000|d[0-9a-f]{3})', '\\u0001', 'gi')::json->>'modelId' AS model_id
				FROM messages WHERE thread_id = coalesce(x.session_id, x.id) AND turn = x.number AND role = 'ASSISTANT'
			) answers HAVING count(DISTINCT model_id) = 1
		) m
		WHERE x.options->>'acting' IS NULL AND x.resumed_from_id IS NULL AND x.status IN ('SUCCEEDED', 'FAILED')
		WINDOW same AS (PARTITION BY request_id, occasion)
	)
	SELECT id AS execution_id, version, request_id AS "group", model_id, score, input_tokens, output_tokens,
		left(request, ?2) AS request, octet_length(request) AS request_bytes
	FROM (SELECT * FROM answered WHERE paired ORDER BY id DESC LIMIT ?1) a JOIN executions USING (id),
		concat_ws(E'\n\n', nullif(input_message, ''), input_data::text) AS request
	WHERE request <> '' ORDER BY id`

// Outcomes implements domain.LessonStore.
func (db *DB) Outcomes(ctx context.Context, agentID string, limit, characters int) ([]domain.Outcome, error) {
	return scan[domain.Outcome](ctx, db, selectOutcomes, agentID, limit, characters)
}

// SaveLesson implements domain.LessonStore. An erasure takes executions and then the lesson, so this waits for no execution.
func (db *DB) SaveLesson(ctx context.Context, agentID string, requestIDs []string, lesson *domain.Lesson, executionIDs []string) error {
	return db.Tx(ctx, func(ctx context.Context) error {
		met, err := scan[bool](ctx, db, `
			DELETE FROM lesson_requests WHERE id IN (SELECT id FROM lesson_requests WHERE id = ANY (?) ORDER BY id FOR UPDATE)
			RETURNING true`, uuids(requestIDs))
		if len(met) == 0 {
			return err
		}
		err = db.exec(ctx, `DELETE FROM lessons WHERE agent_id = ?`, agentID)
		if err != nil || lesson == nil {
			return err
		}
		held, err := scan[bool](ctx, db, `SELECT true FROM executions WHERE id = ANY (?) FOR KEY SHARE SKIP LOCKED`, uuids(executionIDs))
		if err != nil {
			return err
		}
		if len(held) < len(executionIDs) {
			return domain.ErrFenced
		}
		return db.exec(ctx, `INSERT INTO lessons VALUES (?, ?, ?, ?)`, agentID, lesson.ID, document(lesson), uuids(executionIDs))
	})
}
