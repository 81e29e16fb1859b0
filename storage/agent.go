package storage

import (
	"context"
	"time"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// An agent is read together with its deployed version and its totals.
const (
	columnsButVersions = `a.id, a.user_id, a.name, a.version, a.draft, a.sealed_keys, a.key_origins, a.plan,
		to_json(a.key_names) AS key_names, a.phase, a.state_reason, a.started_at, a.generation, a.upkeep, a.upkeep_due,
		a.created_at, a.updated_at, c.position AS feed_position, c.running, c.finished, c.last_active,
		extract(epoch FROM c.response_time)::float8 AS response_seconds,
		c.input_tokens, c.cached_input_tokens, c.output_tokens, c.cost, c.unpriced, a.draft_version, a.last_canary`
	agentColumns = columnsButVersions + `, v.spec AS deployed,
		CASE WHEN a.last_canary->>'status' = 'RUNNING' THEN (
			SELECT spec FROM agent_versions WHERE agent_id = a.id AND version = (a.last_canary->>'version')::int) END AS canary_spec`
	agentTables = `agents a
		JOIN feed_counters c ON c.owner_id = a.id
		LEFT JOIN agent_versions v ON v.agent_id = a.id AND v.version = a.version`
	selectAgents = `SELECT ` + agentColumns + ` FROM ` + agentTables + ` `
)

type agentRow struct {
	domain.Agent
	domain.Usage
	UpkeepDue       *time.Time
	FeedPosition    int64
	Running         int
	Finished        int64
	LastActive      *time.Time
	ResponseSeconds float64
}

func (r *agentRow) agent() *domain.Agent {
	r.Upkeep.Due = r.UpkeepDue
	r.Totals = domain.Totals{
		FeedPosition: r.FeedPosition, Running: r.Running, Finished: r.Finished, LastActive: r.LastActive,
		ResponseTime: time.Duration(r.ResponseSeconds * float64(time.Second)), Usage: r.Usage,
	}
	return &r.Agent
}

func toAgents(rows []*agentRow, err error) ([]*domain.Agent, error) {
	return xslices.Map(rows, (*agentRow).agent), err
}

// isAgent matches one of a user's agents, given the arguments that refArgs makes.
const isAgent = `(a.id = $2 AND a.user_id = $1 AND NOT a.workflow OR a.user_id = $1 AND NOT a.workflow AND a.name = $3)`

// refArgs returns the user, the id and the name to look for. The ref is either the id or the name, and the other is NULL.
func refArgs(userID, ref string) []any {
	if domain.IsID(ref) {
		return []any{asID(userID), ref, nil}
	}
	return []any{asID(userID), nil, ref}
}

var (
	agentByRef = prepared(selectAgents + `WHERE ` + isAgent)
	agentByID  = prepared(selectAgents + `WHERE a.id = $1`)
)

func noAgent(ref string) error { return domain.Errorf(domain.NotFound, "there is no agent %q", ref) }

// Agent implements domain.AgentStore.
func (db *DB) Agent(ctx context.Context, userID, ref string) (*domain.Agent, error) {
	agent, err := first(toAgents(run[*agentRow](ctx, db, agentByRef, refArgs(userID, ref)...)))
	if err == nil && (agent == nil || !domain.Reaches(ctx, agent.ID)) {
		return nil, noAgent(ref)
	}
	return agent, err
}

// AgentByID implements domain.AgentStore.
func (db *DB) AgentByID(ctx context.Context, id string) (*domain.Agent, error) {
	agent, err := first(toAgents(run[*agentRow](ctx, db, agentByID, asID(id))))
	if err == nil && agent == nil {
		return nil, noAgent(id)
	}
	return agent, err
}

// AgentsByID implements domain.AgentStore.
func (db *DB) AgentsByID(ctx context.Context, ids []string) ([]*domain.Agent, error) {
	return toAgents(fetch[*agentRow](ctx, db, db.pool.NewSelect().TableExpr(agentTables).ColumnExpr(agentColumns).
		Where("a.id = ANY (?)", uuids(ids))))
}

// Agents implements domain.AgentStore.
func (db *DB) Agents(ctx context.Context, f domain.AgentFilter) ([]*domain.Agent, error) {
	return toAgents(fetch[*agentRow](ctx, db, db.matchingAgents(f).Order("a.name").Limit(int64(f.Limit))))
}

// CountAgents implements domain.AgentStore.
func (db *DB) CountAgents(ctx context.Context, f domain.AgentFilter) (int, error) {
	return db.count(ctx, db.matchingAgents(f))
}

func (db *DB) matchingAgents(f domain.AgentFilter) *bun.SelectQuery {
	return db.pool.NewSelect().TableExpr(agentTables).ColumnExpr(agentColumns).
		Where("a.user_id = ? AND a.workflow = ? AND a.name > ?", f.UserID, f.Workflows, f.AfterName).
		Apply(
			when(f.IDs != nil, "a.id = ANY (?)", uuids(f.IDs)),
			ifSet("a.status = ?", f.Status),
			ifSet("CASE WHEN a.phase = 'IDLE' AND c.running > 0 THEN 'BUSY' ELSE a.phase END = ?", f.State),
		)
}

// CreateAgent implements domain.AgentStore.
func (db *DB) CreateAgent(ctx context.Context, a *domain.Agent) (id string, created bool, err error) {
	for err == nil && id == "" { // An agent that had the name may be deleted between the two statements.
		created, err = db.createFeedOwner(ctx, db.pool.NewInsert().Model(a).
			Column("id", "user_id", "name", "draft", "plan", "phase", "created_at", "updated_at").
			Value("workflow", "?", a.IsWorkflow()).Value("status", "?", a.Status()))
		if err == nil {
			id, err = first(fetch[string](ctx, db, from[domain.Agent](db).Column("id").
				Where("(user_id, workflow, name) = (?, ?, ?) OR id = ?", a.UserID, a.IsWorkflow(), a.Name, a.ID)))
		}
	}
	return id, created, err
}

// SaveAgent implements domain.AgentStore.
func (db *DB) SaveAgent(ctx context.Context, a *domain.Agent) error {
	if due := a.Upkeep.Due; due != nil && !due.After(time.Now()) {
		a.Upkeep.Due = nil
		if err := enqueue(ctx, db, upkeepArgs{AgentID: a.ID, Round: a.Upkeep.Round}); err != nil {
			return err
		}
	}
	err := db.write(ctx, db.pool.NewUpdate().Model(a).
		Column("version", "draft", "sealed_keys", "key_origins", "phase", "state_reason", "started_at", "generation", "upkeep", "updated_at").
		Column("draft_version", "last_canary").
		Set("key_names = ?", pgdialect.Array(a.KeyNames)).
		Set("status = ?", a.Status()).
		Set("upkeep_due = ?", a.Upkeep.Due).
		Set("daily_budget = ?", domain.Budget(a.Spec().Config.Limits.DailyBudgetUsd)).
		Set("max_concurrent = ?", a.Spec().Config.Limits.MaxConcurrent).
		Where("id = ?id"))
	if err != nil {
		return err
	}
	if err := db.readmit(ctx, a); err != nil {
		return err
	}
	if err := db.Publish(ctx, a.Occurrences()...); err != nil {
		return err
	}
	return db.appendFeed(ctx, a.ID, a.News)
}
