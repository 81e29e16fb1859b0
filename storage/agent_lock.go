package storage

import (
	"context"

	"github.com/roost-server/roost/domain"
)

// An agent's lock is advisory, because Postgres lets new sharers of a row lock overtake one who waits to have it alone.
// Every turn shares it, so that takes one statement, which leaves the versions to the node's cache.
const (
	sharedColumns = `SELECT ` + columnsButVersions + `, deployed_id, canary_id FROM `
	sharedTables  = ` s, LATERAL (SELECT (s.agent).*) a, LATERAL (SELECT (s.counter).*) c`
)

var (
	shareAgentByRef = prepared(sharedColumns + `share_agent((SELECT id FROM agents a WHERE ` + isAgent + `), $4)` + sharedTables)
	shareAgentByID  = prepared(sharedColumns + `share_agent($1, $2)` + sharedTables)
	lockAgentByRef  = prepared(`SELECT id FROM agents a, pg_advisory_xact_lock($4, hashtext(id::text)) WHERE ` + isAgent)
	lockAgentByID   = prepared(`SELECT true FROM pg_advisory_xact_lock($2, hashtext($1::uuid::text))`)
)

// LockAgent implements domain.AgentStore.
func (db *DB) LockAgent(ctx context.Context, userID, ref string, mode domain.LockMode) (agent *domain.Agent, err error) {
	args := append(refArgs(userID, ref), lockAgent)
	if mode == domain.Shared {
		agent, err = db.shareAgent(ctx, shareAgentByRef, args...)
	} else {
		agent, err = db.takeAgent(ctx, args...)
	}
	if err == nil && (agent == nil || !domain.Reaches(ctx, agent.ID)) {
		return nil, noAgent(ref) // The error has the caller's own name for the agent, so as not to give its id away.
	}
	return agent, err
}

// LockAgentByID implements domain.AgentStore.
func (db *DB) LockAgentByID(ctx context.Context, id string, mode domain.LockMode) (*domain.Agent, error) {
	if mode == domain.Shared {
		agent, err := db.shareAgent(ctx, shareAgentByID, asID(id), lockAgent)
		if err == nil && agent == nil {
			return nil, noAgent(id)
		}
		return agent, err
	}
	if _, err := run[bool](ctx, db, lockAgentByID, asID(id), lockAgent); err != nil {
		return nil, err
	}
	return db.AgentByID(ctx, id)
}

// takeAgent returns nil if there is no such agent.
func (db *DB) takeAgent(ctx context.Context, args ...any) (*domain.Agent, error) {
	id, err := first(run[string](ctx, db, lockAgentByRef, args...))
	if id == "" {
		return nil, err
	}
	return first(toAgents(run[*agentRow](ctx, db, agentByID, id)))
}

// shareAgent returns nil if there is no such agent.
func (db *DB) shareAgent(ctx context.Context, s statement, args ...any) (*domain.Agent, error) {
	row, err := first(run[*struct {
		Row                  agentRow `bun:"embed:"`
		DeployedID, CanaryID string
	}](ctx, db, s, args...))
	if row == nil || err != nil {
		return nil, err
	}
	agent := row.Row.agent()
	if row.DeployedID != "" {
		agent.Deployed, err = db.sharedSpec(ctx, row.DeployedID, agent.ID, *agent.Version)
	}
	if row.CanaryID != "" && err == nil {
		agent.CanarySpec, err = db.sharedSpec(ctx, row.CanaryID, agent.ID, agent.LastCanary.Version)
	}
	return agent, err
}
