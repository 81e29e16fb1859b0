package storage

import (
	"context"
	"database/sql/driver"
	"slices"

	"github.com/roost-server/roost/domain"
)

var (
	holdExecution = prepared(`SELECT true FROM executions WHERE id = $1 AND epoch = $2 FOR NO KEY UPDATE`)
	// One statement, so that a call being settled is seen either as reserved or as spent. Settling takes no budget
	// lock: it only ever lowers the sum of the two.
	selectStanding = prepared(`
		SELECT id, coalesce(sum(amount) FILTER (WHERE spent), 0)::bigint AS spent,
			coalesce(sum(amount) FILTER (WHERE NOT spent), 0)::bigint AS reserved
		FROM (
			SELECT payers || agent_id || user_id, cost, true FROM daily_spend WHERE user_id = $1 AND day = $2
			UNION ALL
			SELECT capped || CASE WHEN day = $2 THEN payers || agent_id || user_id END, amount, coalesce(expires_at < now(), false)
			FROM reservations WHERE user_id = $1 AND day >= $2::date - 1 AND holder_id <> $3
			UNION ALL
			SELECT ARRAY[id], cost, true FROM executions WHERE id = ANY ($5)
			UNION ALL
			SELECT ARRAY[execution_id], cost, true FROM descendant_spend WHERE execution_id = ANY ($5)
			UNION ALL -- An experiment's own row has what its other trials have cost.
			SELECT ARRAY[experiment_id], x.cost, true FROM trials, LATERAL (
				SELECT cost FROM executions WHERE id = awaited_id UNION ALL SELECT cost FROM executions WHERE ancestors && ARRAY[awaited_id]
			) x WHERE experiment_id = ANY ($5) AND status = 'RUNNING'
		) AS t (accounts, amount, spent), unnest(accounts) AS id
		WHERE id = ANY ($4) GROUP BY id`)
	insertReservation = prepared(`
		INSERT INTO reservations (holder_id, user_id, day, agent_id, amount, expires_at, payers, capped, people)
		VALUES ($1, $2, $3, $4, $5, CASE WHEN $6 = 0 THEN now() + interval '5 minutes' END, $7, $8, $9)
		ON CONFLICT (holder_id) DO UPDATE SET day = excluded.day, amount = excluded.amount, payers = excluded.payers,
			capped = excluded.capped, people = excluded.people
		RETURNING true`)
)

// LockStanding implements domain.Ledger.
func (db *DB) LockStanding(ctx context.Context, r domain.Reservation) (map[string]domain.Standing, error) {
	if r.Epoch != 0 {
		held, err := first(run[bool](ctx, db, holdExecution, r.HolderID, r.Epoch))
		if err != nil {
			return nil, err
		}
		if !held {
			return nil, domain.ErrFenced
		}
	}
	if err := db.lock(ctx, lockBudget, r.UserID); err != nil {
		return nil, err
	}
	accounts := slices.Concat([]string{r.UserID, r.AgentID}, r.Payers, r.Capped)
	rows, err := run[struct {
		ID string
		domain.Standing
	}](ctx, db, selectStanding, r.UserID, r.Day, r.HolderID, uuids(accounts), uuids(r.Capped))
	standing := map[string]domain.Standing{}
	for _, row := range rows {
		standing[row.ID] = row.Standing
	}
	return standing, err
}

// Reserve implements domain.Ledger.
func (db *DB) Reserve(ctx context.Context, r domain.Reservation) error {
	_, err := run[bool](ctx, db, insertReservation,
		r.HolderID, r.UserID, r.Day, r.AgentID, r.Amount, r.Epoch, uuids(r.Payers), uuids(r.Capped), uuids(r.People))
	return err
}

const usageColumns = `user_id, day, agent_id, model_id, tenant, end_user,
	calls, input_tokens, cached_input_tokens, output_tokens, cost, unpriced, saved`

const addToUsage = `
	ON CONFLICT (user_id, day, agent_id, model_id, tenant, end_user) DO UPDATE SET calls = u.calls + excluded.calls,
		input_tokens = u.input_tokens + excluded.input_tokens, output_tokens = u.output_tokens + excluded.output_tokens,
		cached_input_tokens = u.cached_input_tokens + excluded.cached_input_tokens,
		cost = u.cost + excluded.cost, unpriced = u.unpriced OR excluded.unpriced, saved = u.saved + excluded.saved`

// bookCharges is the one way in which charges reach the books, from the journal and from Settle alike. It continues a WITH
// clause in which they are the table charged. The counters of their agents must be locked by the time that it runs.
const bookCharges = `new_usage AS (
	INSERT INTO usage AS u (` + usageColumns + `)
	SELECT user_id, day, agent_id, model_id, tenant, end_user,
		count(*), sum(input), sum(cached), sum(output), sum(cost), bool_or(unpriced), sum(saved)
	FROM charged GROUP BY 1, 2, 3, 4, 5, 6` + addToUsage + `
), new_spend AS (
	INSERT INTO daily_spend AS d
	SELECT user_id, day, agent_id, sum(cost), coalesce(payers, '{}') FROM charged WHERE cost > 0 GROUP BY 1, 2, 3, 5
	ON CONFLICT (user_id, day, agent_id, payers) DO UPDATE SET cost = d.cost + excluded.cost
), new_tenant_spend AS (
	INSERT INTO tenant_spend AS t
	SELECT user_id, tenant, day, agent_id, sum(cost) FROM charged WHERE cost > 0 AND tenant <> '' GROUP BY 1, 2, 3, 4
	ON CONFLICT (user_id, tenant, day, agent_id) DO UPDATE SET cost = t.cost + excluded.cost
), new_descendant_spend AS (
	INSERT INTO descendant_spend AS d
	SELECT ancestor, agent_id, sum(cost) FROM charged, unnest(ancestors) AS ancestor WHERE cost > 0 GROUP BY 1, 2
	ON CONFLICT (execution_id, agent_id) DO UPDATE SET cost = d.cost + excluded.cost
)`

// addToTotals takes its arguments from a domain.Usage.
const addToTotals = `SET input_tokens = input_tokens + ?input_tokens, cached_input_tokens = cached_input_tokens + ?cached_input_tokens,
	output_tokens = output_tokens + ?output_tokens, cost = cost + ?cost, unpriced = unpriced OR ?unpriced`

// Settle implements domain.Ledger. It is for a call that no journal entry can hold, since its execution may have
// finished, or it may have none.
func (db *DB) Settle(ctx context.Context, r domain.Reservation, c domain.Charge) error {
	if c.InputTokens+c.OutputTokens == 0 {
		return db.write(ctx, db.pool.NewDelete().Table("reservations").Where("holder_id = ?", r.HolderID))
	}
	// Statements that are sent together are one transaction, and take their locks in this order.
	return db.exec(ctx, `
		UPDATE executions `+addToTotals+` WHERE id = ?cause_id;
		UPDATE feed_counters `+addToTotals+` WHERE owner_id = ?agent_id;
		WITH charged (user_id, agent_id, tenant, end_user, model_id, day, payers, input, cached, output, cost, unpriced, saved, ancestors) AS (
			SELECT ?user_id::uuid, ?agent_id::uuid, coalesce(min(tenant), ''), coalesce(min(end_user), ''), ?model_id,
				?day::date, ?payers::uuid[], ?input_tokens, ?cached_input_tokens, ?output_tokens, ?cost, ?unpriced, ?saved,
				(SELECT ancestors FROM executions WHERE id = ?cause_id)
			FROM ( -- Someone who has been forgotten meanwhile has no such row, and the aggregates still make one.
				SELECT tenant, end_user FROM executions WHERE id = ?cause_id AND replay_of IS NULL
				UNION ALL
				(SELECT tenant, end_user FROM memory_pools WHERE (user_id, tenant, end_user) = (?user_id, ?tenant, ?end_user)
					AND (?tenant <> '' OR ?end_user <> '') LIMIT 1)
			) payer
		), `+bookCharges+`
		DELETE FROM reservations WHERE holder_id = ?holder_id`, &struct {
		domain.Charge
		domain.Person
		HolderID, UserID, AgentID string
		CauseID                   *string
		Payers                    driver.Valuer
	}{c, r.Owner, r.HolderID, r.UserID, r.AgentID, asID(r.CauseID), uuids(r.Payers)})
}

// UsageReport implements domain.Ledger.
func (db *DB) UsageReport(ctx context.Context, f domain.UsageFilter) ([]*domain.UsageRow, error) {
	by := func(d domain.UsageDimension) bool { return slices.Contains(f.GroupBy, d) }
	rows, err := fetch[*struct {
		domain.UsageRow
		Spent domain.Usage `bun:"embed:"`
	}](ctx, db, db.pool.NewSelect().Table("usage").
		ColumnExpr("CASE WHEN ? THEN to_char(day, 'YYYY-MM-DD') END AS day", by(domain.ByDay)).
		ColumnExpr("CASE WHEN ? THEN agent_id END AS agent_id", by(domain.ByAgent)).
		ColumnExpr("CASE WHEN ? THEN model_id END AS model_id", by(domain.ByModel)).
		ColumnExpr("CASE WHEN ? THEN tenant END AS tenant", by(domain.ByTenant)).
		ColumnExpr("CASE WHEN ? THEN end_user END AS end_user", by(domain.ByEndUser)).
		ColumnExpr(`sum(calls)::bigint AS calls, sum(input_tokens)::bigint AS input_tokens,
			sum(cached_input_tokens)::bigint AS cached_input_tokens, sum(output_tokens)::bigint AS output_tokens,
			sum(cost)::bigint AS cost, bool_or(unpriced) AS unpriced, sum(saved)::bigint AS saved`).
		Where("user_id = ? AND ?", f.UserID, coveredBy(f.Person)).
		Apply(
			ifSet("agent_id = ?", f.AgentID),
			ifSet("model_id = ?", f.ModelID),
			ifSet("day >= ?", f.From),
			ifSet("day <= ?", f.To),
		).GroupExpr("1, 2, 3, 4, 5").OrderExpr("1, 2, 3, 4, 5").Offset(int64(f.Offset)).Limit(int64(f.Limit)))
	report := make([]*domain.UsageRow, len(rows))
	for i, r := range rows {
		r.Rank, r.Usage = f.Offset+i+1, r.Spent
		report[i] = &r.UsageRow
	}
	return report, err
}
