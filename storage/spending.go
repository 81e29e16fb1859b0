package storage

import (
	"context"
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
			SELECT ancestors || id, cost, true FROM executions WHERE id = ANY ($5) OR ancestors && $5
		) AS t (accounts, amount, spent), unnest(accounts) AS id
		WHERE id = ANY ($4) GROUP BY id`)
	insertReservation = prepared(`
		INSERT INTO reservations (holder_id, user_id, day, agent_id, amount, expires_at, payers, capped)
		VALUES ($1, $2, $3, $4, $5, CASE WHEN $6 = 0 THEN now() + interval '5 minutes' END, $7, $8)
		ON CONFLICT (holder_id) DO UPDATE SET day = excluded.day, amount = excluded.amount, payers = excluded.payers,
			capped = excluded.capped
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
	_, err := run[bool](ctx, db, insertReservation, r.HolderID, r.UserID, r.Day, r.AgentID, r.Amount, r.Epoch, uuids(r.Payers), uuids(r.Capped))
	return err
}

const addToUsage = `
	ON CONFLICT (user_id, day, agent_id, model_id, end_user) DO UPDATE SET calls = u.calls + excluded.calls,
		input_tokens = u.input_tokens + excluded.input_tokens, output_tokens = u.output_tokens + excluded.output_tokens,
		cached_input_tokens = u.cached_input_tokens + excluded.cached_input_tokens,
		cost = u.cost + excluded.cost, unpriced = u.unpriced OR excluded.unpriced, saved = u.saved + excluded.saved`

// Settle implements domain.Ledger. append.sql does the same for the calls that a journal records.
func (db *DB) Settle(ctx context.Context, r domain.Reservation, c domain.Charge) error {
	const add = `input_tokens = input_tokens + ?6, cached_input_tokens = cached_input_tokens + ?7,
		output_tokens = output_tokens + ?8, cost = cost + ?9, unpriced = unpriced OR ?10`
	if c.InputTokens+c.OutputTokens == 0 {
		return db.exec(ctx, `DELETE FROM reservations WHERE holder_id = ?`, r.HolderID)
	}
	// Statements sent together are one transaction, and take their locks in this order.
	return db.exec(ctx, `
		UPDATE executions SET `+add+` WHERE id = ?5;
		UPDATE feed_counters SET `+add+` WHERE owner_id = ?3;
		DELETE FROM reservations WHERE holder_id = ?0;
		INSERT INTO daily_spend AS d VALUES (?1, ?2, ?3, ?9, ?11)
		ON CONFLICT (user_id, day, agent_id, payers) DO UPDATE SET cost = d.cost + excluded.cost;
		INSERT INTO usage AS u
		VALUES (?1, ?2, ?3, ?4, coalesce((SELECT end_user FROM executions WHERE id = ?5), ''), 1, ?6, ?7, ?8, ?9, ?10, 0)`+addToUsage,
		r.HolderID, r.UserID, c.Day, r.AgentID, c.ModelID, orNull(r.CauseID),
		c.InputTokens, c.CachedInputTokens, c.OutputTokens, c.Cost, c.Unpriced, uuids(r.Payers))
}

// UsageReport implements domain.Ledger.
func (db *DB) UsageReport(ctx context.Context, f domain.UsageFilter) ([]*domain.UsageRow, error) {
	by := func(d domain.UsageDimension) bool { return slices.Contains(f.GroupBy, d) }
	rows, err := scan[*struct {
		domain.UsageRow
		Spent domain.Usage `bun:"embed:"`
	}](ctx, db, `
		SELECT CASE WHEN ?0 THEN to_char(day, 'YYYY-MM-DD') END AS day, CASE WHEN ?1 THEN agent_id END AS agent_id,
			CASE WHEN ?2 THEN model_id END AS model_id, CASE WHEN ?3 THEN end_user END AS end_user,
			sum(calls)::bigint AS calls, sum(input_tokens)::bigint AS input_tokens,
			sum(cached_input_tokens)::bigint AS cached_input_tokens, sum(output_tokens)::bigint AS output_tokens,
			sum(cost)::bigint AS cost, bool_or(unpriced) AS unpriced, sum(saved)::bigint AS saved
		FROM usage
		WHERE user_id = ?4 AND (?5::uuid IS NULL OR agent_id = ?5) AND (?6 = '' OR model_id = ?6) AND (?7 = '' OR end_user = ?7)
			AND day BETWEEN coalesce(?8::date, '-infinity') AND coalesce(?9::date, 'infinity')
		GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4 OFFSET ?10 LIMIT ?11`,
		by(domain.ByDay), by(domain.ByAgent), by(domain.ByModel), by(domain.ByEndUser),
		f.UserID, orNull(f.AgentID), f.ModelID, f.EndUser, orNull(f.From), orNull(f.To), f.Offset, f.Limit)
	report := make([]*domain.UsageRow, len(rows))
	for i, r := range rows {
		r.Rank, r.Usage = f.Offset+i+1, r.Spent
		report[i] = &r.UsageRow
	}
	return report, err
}
