package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/jackc/pgx/v5" //nolint:depguard // bulk loading

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/memory"
)

// step is one stage of filling a database.
type step struct {
	name string
	do   func(*database, context.Context, sizes) error
}

func load(ctx context.Context, progress io.Writer, server string, s sizes) error {
	admin, err := pgx.Connect(ctx, server)
	if err != nil {
		return err
	}
	defer admin.Close(ctx)
	create := func(name, template string, steps ...step) error {
		err := execute(ctx, admin, "DROP DATABASE IF EXISTS "+name, "CREATE DATABASE "+name+" STRATEGY FILE_COPY TEMPLATE "+template)
		if err != nil {
			return err
		}
		return fill(ctx, progress, server, name, s, append(steps, step{"vacuuming", (*database).vacuum}))
	}
	err = create(baseName, "template0",
		step{"storing", (*database).storeScopes}, step{"embedding", (*database).embedAll}, step{"indexing", (*database).indexLarge})
	if err != nil {
		return err
	}
	return create(grownName, baseName, step{"copying the small scope", (*database).grow})
}

func fill(ctx context.Context, progress io.Writer, server, name string, s sizes, steps []step) error {
	d, err := open(ctx, server, name)
	if err != nil {
		return err
	}
	defer d.close()
	for _, step := range steps {
		fmt.Fprintf(progress, "%s %s: %s\n", time.Now().Format(time.TimeOnly), name, step.name)
		if err := step.do(d, ctx, s); err != nil {
			return fmt.Errorf("%s: %w", step.name, err)
		}
	}
	return nil
}

func (d *database) storeScopes(ctx context.Context, s sizes) error {
	if err := d.store.CreateUser(ctx, domain.User{ID: userID, Name: "bench"}); err != nil {
		return err
	}
	agent := &domain.Agent{ID: agentID, UserID: userID, Name: "bench", Draft: &domain.AgentSpec{}, CreatedAt: time.Now(), UpdatedAt: time.Now()}
	agent.Phase = domain.Stopped
	if _, _, err := d.store.CreateAgent(ctx, agent); err != nil {
		return err
	}
	if err := d.storeScope(ctx, largeUser, s.Large); err != nil {
		return err
	}
	return d.storeScope(ctx, smallUser(0), s.Small)
}

func (d *database) storeScope(ctx context.Context, endUser string, size int) error {
	w := newWriter(endUser)
	for start := 0; start < size; start += memory.MaxBatch {
		batch := make([]domain.MemoryInput, min(memory.MaxBatch, size-start))
		for i := range batch {
			batch[i] = w.turn(endUser, start+i)
		}
		if _, err := d.service.Store(asAdmin(ctx), batch); err != nil {
			return err
		}
	}
	return nil
}

func (d *database) embedAll(ctx context.Context, _ sizes) error {
	var memories []int64
	var texts []string
	err := d.sql.QueryRow(ctx, `SELECT array_agg(memory), array_agg(text) FROM memory_chunks`).Scan(&memories, &texts)
	if err != nil {
		return err
	}
	if err := execute(ctx, d.sql, `CREATE TEMP TABLE embedded (memory bigint, embedding real[])`); err != nil {
		return err
	}
	rows := pgx.CopyFromSlice(len(texts), func(i int) ([]any, error) { return []any{memories[i], embed(texts[i])}, nil })
	if _, err := d.sql.CopyFrom(ctx, pgx.Identifier{"embedded"}, []string{"memory", "embedding"}, rows); err != nil {
		return err
	}
	_, err = d.sql.Exec(ctx, `
		UPDATE memory_vectors v SET model = $1, embedding = e.embedding, due = NULL FROM embedded e WHERE e.memory = v.memory`, model)
	return err
}

// indexLarge lets Roost start its index, and then builds the same one over the whole scope.
func (d *database) indexLarge(ctx context.Context, s sizes) error {
	if _, err := d.store.IndexVectors(ctx, model, s.Small*dimensions); err != nil {
		return err
	}
	var name, definition string
	err := d.sql.QueryRow(ctx, `SELECT indexname, indexdef FROM pg_indexes WHERE indexdef LIKE '%USING hnsw%'`).Scan(&name, &definition)
	if err != nil {
		return err
	}
	return execute(ctx, d.sql, `DROP INDEX `+name,
		`UPDATE memory_vectors SET indexed = true WHERE pool_id = '`+poolOf(largeUser)+`'`,
		// A parallel build would need that much shared memory, which a container may not have.
		`SET maintenance_work_mem = '1GB'`, `SET max_parallel_maintenance_workers = 0`, definition)
}

func (d *database) vacuum(ctx context.Context, _ sizes) error {
	return execute(ctx, d.sql, `VACUUM ANALYZE`, `CHECKPOINT`)
}
