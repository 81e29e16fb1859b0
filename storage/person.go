package storage

import (
	"context"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"github.com/roost-server/roost/domain"
)

// ofPerson matches the rows that are exactly a person's. An empty name matches only the rows that have none.
func ofPerson(who domain.Person) schema.QueryWithArgs {
	return bun.SafeQuery("(tenant = ? AND end_user = ?)", who.Tenant, who.EndUser)
}

// coveredBy matches the rows of all whom a person Covers. For the zero Person that is every row.
func coveredBy(group domain.Person) schema.QueryWithArgs {
	switch {
	case group.EndUser != "":
		return ofPerson(group)
	case group.Tenant != "":
		return bun.SafeQuery("(tenant = ?)", group.Tenant)
	default:
		return bun.SafeQuery("true")
	}
}

// erasedWith is coveredBy for an erasure. It matches nothing for the zero Person, so that a lost name cannot erase everyone.
func erasedWith(group domain.Person) schema.QueryWithArgs {
	if group == (domain.Person{}) {
		return bun.SafeQuery("false")
	}
	return coveredBy(group)
}

// firingsOf is erasedWith for firings, which may each be about several people.
func firingsOf(group domain.Person) schema.QueryWithArgs {
	return bun.SafeQuery(`(tenants @> ARRAY[?0] AND (?1 = '' OR end_users @> ARRAY[?1])
		AND EXISTS (SELECT FROM unnest(tenants, end_users) AS p (tenant, end_user) WHERE ?2))`, group.Tenant, group.EndUser, erasedWith(group))
}

// Holdings implements domain.EraseStore.
func (db *DB) Holdings(ctx context.Context, userID string, of domain.Person) (*domain.Holdings, error) {
	return first(scan[*domain.Holdings](ctx, db, `
		SELECT ?3 AS tenant, ?4 AS end_user,
			(SELECT count(*) FROM sessions WHERE ?1 AND agent_id IN (SELECT id FROM agents WHERE user_id = ?0)) AS sessions,
			(SELECT count(*) FROM executions x WHERE user_id = ?0 AND ?1 AND `+executionInView+`) AS executions,
			(SELECT coalesce(sum(memories), 0) FROM memory_pools p WHERE user_id = ?0 AND ?1 AND `+poolInView+`) AS memories,
			(SELECT count(*) FROM firings WHERE ?2 AND trigger_id IN (SELECT id FROM triggers WHERE user_id = ?0))
			+ (SELECT count(*) FROM deliveries WHERE ?1 AND webhook_id IN (SELECT id FROM webhooks WHERE user_id = ?0))
			+ (SELECT count(*) FROM files WHERE user_id = ?0 AND ?1)
			+ (SELECT count(*) FROM credentials WHERE user_id = ?0 AND ?1)
			+ (SELECT count(*) FROM sign_ins WHERE user_id = ?0 AND ?1)
			+ (SELECT count(*) FROM web_sources WHERE user_id = ?0 AND ?1)
			+ (SELECT count(*) FROM cases WHERE user_id = ?0 AND ?1)
			+ (SELECT count(*) FROM budgets WHERE user_id = ?0 AND ?1)
			+ (SELECT count(*) FROM usage WHERE user_id = ?0 AND ?1) AS other_records`,
		userID, erasedWith(of), firingsOf(of), of.Tenant, of.EndUser))
}
