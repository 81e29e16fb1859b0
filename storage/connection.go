package storage

import (
	"cmp"
	"context"
	"encoding/hex"
	"time"

	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

type connectionRow struct {
	bun.BaseModel `bun:"table:connections"`
	ID            string
	UserID        string
	AgentID       string `bun:",nullzero"`
	Name          string
	Spec          domain.ConnectionSpec
	SealedKey     []byte
	LastChecked   *time.Time
	ErrorMessage  string
	FailedCall    *domain.FailedCall
}

func toConnectionRow(c *domain.Connection) *connectionRow {
	return &connectionRow{
		ID: c.ID, UserID: c.UserID, AgentID: c.AgentID, Name: c.Name, Spec: c.ConnectionSpec,
		SealedKey: c.SealedKey, LastChecked: c.LastChecked, ErrorMessage: c.CheckError,
	}
}

func (r connectionRow) connection() *domain.Connection {
	r.Spec.Credentials = cmp.Or(r.Spec.Credentials, domain.SharedCredentials)
	return &domain.Connection{
		ID: r.ID, UserID: r.UserID, AgentID: r.AgentID, ConnectionSpec: r.Spec,
		SealedKey: r.SealedKey, LastChecked: r.LastChecked, CheckError: r.ErrorMessage, FailedCall: r.FailedCall,
	}
}

// LockConnections implements domain.ConnectionStore.
func (db *DB) LockConnections(ctx context.Context, userID string) error {
	return db.lock(ctx, lockConnections, userID)
}

// Connection implements domain.ConnectionStore.
func (db *DB) Connection(ctx context.Context, userID, id string) (*domain.Connection, error) {
	rows, err := fetch[connectionRow](ctx, db, from[connectionRow](db).Where("user_id = ? AND id = ?", userID, asID(id)))
	if err == nil && (len(rows) == 0 || !domain.Reaches(ctx, rows[0].AgentID)) {
		return nil, domain.Errorf(domain.NotFound, "there is no connection %q", id)
	}
	return first(xslices.Map(rows, connectionRow.connection), err)
}

// Connections implements domain.ConnectionStore.
func (db *DB) Connections(ctx context.Context, userID string, agentIDs ...string) ([]*domain.Connection, error) {
	rows, err := fetch[connectionRow](ctx, db, from[connectionRow](db).
		Where("user_id = ?", userID).Where("agent_id = ANY (?) OR agent_id IS NULL", uuids(agentIDs)).Order("name"))
	return xslices.Map(rows, connectionRow.connection), err
}

// SaveConnection implements domain.ConnectionStore.
func (db *DB) SaveConnection(ctx context.Context, c *domain.Connection) error {
	return db.write(ctx, db.pool.NewInsert().Model(toConnectionRow(c)).On("CONFLICT (id) DO UPDATE").
		Set("spec = excluded.spec, sealed_key = excluded.sealed_key").
		Set("last_checked = excluded.last_checked, error_message = excluded.error_message, failed_call = NULL"))
}

// isUnchanged matches a connection that still has its model's settings and key.
const isUnchanged = `id = ?id AND spec::text = ?spec AND sealed_key IS NOT DISTINCT FROM ?sealed_key`

// RecordCheck implements domain.ConnectionStore.
func (db *DB) RecordCheck(ctx context.Context, c *domain.Connection) error {
	return db.write(ctx, db.pool.NewUpdate().Model(toConnectionRow(c)).Column("last_checked", "error_message").Where(isUnchanged))
}

// ConfirmChecks implements domain.ConnectionStore.
func (db *DB) ConfirmChecks(ctx context.Context, connections []*domain.Connection) error {
	checks := xslices.Map(connections, func(c *domain.Connection) map[string]any {
		return map[string]any{
			"id": c.ID, "spec": document(&c.ConnectionSpec), "key": hex.EncodeToString(c.SealedKey), "at": c.LastChecked, "error": c.CheckError,
		}
	})
	return db.exec(ctx, `
		WITH confirmed AS (
			SELECT id, at FROM json_to_recordset(?) AS n (id uuid, spec text, key text, at timestamptz, error text) JOIN connections c USING (id)
			WHERE c.spec::text = n.spec AND coalesce(sealed_key, '') = decode(key, 'hex') AND error_message = error
			FOR NO KEY UPDATE OF c SKIP LOCKED
		)
		UPDATE connections c SET last_checked = at FROM confirmed WHERE c.id = confirmed.id`, records(checks))
}

// RecordCall implements domain.ConnectionStore.
func (db *DB) RecordCall(ctx context.Context, c *domain.Connection, failure *domain.FailedCall) error {
	return db.write(ctx, db.pool.NewUpdate().Model(toConnectionRow(c)).Set("failed_call = ?", document(failure)).Where(isUnchanged))
}

// DeleteConnection implements domain.ConnectionStore.
func (db *DB) DeleteConnection(ctx context.Context, id string) error {
	return db.deleteByID(ctx, "connections", id)
}

// environmentRows selects a row for each connection that an agent can reach, or one for an agent that has none.
func environmentRows(agents string) statement {
	return prepared(`
		SELECT a.id AS of_agent, a.user_id AS owner_id, a.generation, a.sealed_keys, a.key_origins, a.daily_budget AS agent_budget,
			u.daily_budget AS user_budget, EXISTS (SELECT FROM budgets WHERE user_id = a.user_id) AS has_budgets,
			(SELECT id FROM lessons WHERE agent_id = a.id) AS lesson_id,
			u.uses_server_keys, c.id, c.user_id, c.agent_id, c.spec, c.sealed_key, c.last_checked, c.error_message, c.failed_call
		FROM agents a JOIN users u ON u.id = a.user_id LEFT JOIN LATERAL (
			SELECT * FROM connections WHERE agent_id = a.id
			UNION ALL SELECT * FROM connections WHERE user_id = a.user_id AND agent_id IS NULL
		) c ON true
		WHERE ` + agents + ` ORDER BY c.agent_id NULLS LAST, c.name`)
}

var (
	selectEnvironment  = environmentRows(`a.id = $1`)
	selectEnvironments = environmentRows(`a.id = ANY ($1)`)
)

type environmentRow struct {
	Connection     connectionRow `bun:"embed:"`
	OfAgent        string
	OwnerID        string
	Generation     int
	SealedKeys     []byte
	KeyOrigins     map[string][]string
	UsesServerKeys bool
	AgentBudget    *domain.Money
	UserBudget     *domain.Money
	HasBudgets     bool
	LessonID       string
}

func toEnvironments(rows []environmentRow, err error) (map[string]*domain.Environment, error) {
	all := map[string]*domain.Environment{}
	for _, r := range rows {
		env := all[r.OfAgent]
		if env == nil {
			env = &domain.Environment{
				AgentID: r.OfAgent, UserID: r.OwnerID, Generation: r.Generation, SealedKeys: r.SealedKeys,
				KeyOrigins: r.KeyOrigins, NoServerKeys: !r.UsesServerKeys, LessonID: r.LessonID,
				Budgets: domain.Budgets{Agent: r.AgentBudget, User: r.UserBudget, OfPeople: r.HasBudgets},
			}
			all[r.OfAgent] = env
		}
		if r.Connection.ID != "" {
			env.Connections = append(env.Connections, r.Connection.connection())
		}
	}
	return all, err
}

// Environment implements domain.AgentStore.
func (db *DB) Environment(ctx context.Context, agentID string) (*domain.Environment, error) {
	found, err := toEnvironments(run[environmentRow](ctx, db, selectEnvironment, agentID))
	if err == nil && found[agentID] == nil {
		return nil, noAgent(agentID)
	}
	return found[agentID], err
}

// Environments implements domain.AgentStore.
func (db *DB) Environments(ctx context.Context, agentIDs []string) (map[string]*domain.Environment, error) {
	return toEnvironments(run[environmentRow](ctx, db, selectEnvironments, uuids(agentIDs)))
}

var selectDailyBudgets = prepared(`SELECT id, daily_budget AS value FROM agents WHERE id = ANY ($1) AND daily_budget IS NOT NULL`)

// DailyBudgets implements domain.AgentStore.
func (db *DB) DailyBudgets(ctx context.Context, agentIDs []string) (map[string]domain.Money, error) {
	if len(agentIDs) == 0 {
		return map[string]domain.Money{}, nil
	}
	return toMap(run[keyed[domain.Money]](ctx, db, selectDailyBudgets, uuids(agentIDs)))
}
