package storage

import (
	"context"
	"errors"
	"testing"

	"github.com/roost-server/roost/domain"
)

func newAgent(t *testing.T, db *DB) (id string) {
	userID := domain.NewID()
	must(t, db.CreateUser(t.Context(), domain.User{ID: userID}))
	id, _, err := db.CreateAgent(t.Context(), &domain.Agent{
		ID: domain.NewID(), UserID: userID, Name: "a", Draft: &domain.AgentSpec{}, Lifecycle: domain.Lifecycle{Phase: domain.Stopped},
	})
	must(t, err)
	return id
}

func deploy(ctx context.Context, db *DB, agentID, description string) error {
	agent, err := db.LockAgentByID(ctx, agentID, domain.Exclusive)
	if err != nil {
		return err
	}
	version, err := db.AddVersion(ctx, agentID, &domain.AgentSpec{Description: description})
	agent.Version = &version
	return errors.Join(err, db.SaveAgent(ctx, agent))
}

func deployedDescription(ctx context.Context, db *DB, agentID string) (string, error) {
	agent, err := db.LockAgentByID(ctx, agentID, domain.Shared)
	if err != nil {
		return "", err
	}
	return agent.Deployed.Description, nil
}

func TestOneWhoWaitsToShareAnAgentSeesWhatWasDeployedMeanwhile(t *testing.T) {
	db := open(t)
	other, err := Open(t.Context(), db.opts)
	must(t, err)
	defer other.Close()
	agentID := newAgent(t, db)
	must(t, db.Tx(t.Context(), func(ctx context.Context) error { return deploy(ctx, db, agentID, "old") }))

	seen := make(chan string)
	must(t, db.Tx(t.Context(), func(ctx context.Context) error {
		err := deploy(ctx, db, agentID, "new")
		go func() {
			description, err := deployedDescription(t.Context(), other, agentID)
			if err != nil {
				t.Error(err)
			}
			seen <- description
		}()
		for waiting := false; !waiting && err == nil; {
			waiting, err = first(scan[bool](ctx, db, `SELECT true FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))`))
		}
		return err
	}))
	if got := <-seen; got != "new" {
		t.Errorf("it saw the %s version", got)
	}
}

func TestAVersionThatWasRolledBackIsNotTakenForTheNextOfItsNumber(t *testing.T) {
	db := open(t)
	agentID := newAgent(t, db)
	undo := errors.New("undo")
	for _, description := range []string{"first try", "second try"} {
		err := db.Tx(t.Context(), func(ctx context.Context) error {
			must(t, deploy(ctx, db, agentID, description))
			got, err := deployedDescription(ctx, db, agentID)
			must(t, err)
			if got != description {
				t.Errorf("the %s is read as the %s", description, got)
			}
			return undo
		})
		if !errors.Is(err, undo) {
			t.Fatal(err)
		}
	}
}
