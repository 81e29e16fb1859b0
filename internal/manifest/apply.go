package manifest

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/api"
	"github.com/roost-server/roost/sdk"
)

// Outcome is how a resource stands once it has been applied.
type Outcome struct {
	Version    int        `json:"version,omitempty"`
	Status     string     `json:"status,omitempty"`
	NextFireAt *time.Time `json:"nextFireAt,omitempty"`
	// Path is a webhook trigger's, and Secret is set if the server has just made one for it.
	Path   string `json:"path,omitempty"`
	Secret string `json:"secret,omitempty"`
}

// Apply makes the changes, and reports each. If the server refuses one, those before it stay made.
func (p *Plan) Apply(ctx context.Context, client *sdk.Client, report func(Change)) (err error) {
	// To be named, an agent need only exist.
	for _, key := range domain.Filter(p.early, func(key Key) bool { return p.state.Find(key) == nil }) {
		if _, err := api.CreateDraft(ctx, client, key.Name); err != nil && sdk.CodeOf(err) != sdk.CodeConflict {
			return fmt.Errorf("creating %s: %w", key, err)
		}
	}
	for _, change := range p.Changes {
		if r, listed := p.resources[change.Key]; listed {
			change.Outcome, err = r.apply(ctx, client)
			err = r.Locate(err)
		} else if err = p.delete(ctx, client, p.state.Find(change.Key)); err != nil {
			err = fmt.Errorf("deleting %s: %w", change.Key, err)
		}
		if err != nil {
			return err
		}
		report(change)
	}
	return nil
}

func (r Resource) apply(ctx context.Context, client *sdk.Client) (Outcome, error) {
	switch r.Kind {
	case Agent:
		res, err := api.ApplyAgent(ctx, client, r.Value)
		return Outcome{Version: domain.Or(res.ApplyAgent.Version, 0), Status: string(res.ApplyAgent.Status)}, err
	case Workflow:
		res, err := api.ApplyWorkflow(ctx, client, r.Value)
		return Outcome{Version: res.ApplyWorkflow.Version}, err
	case Connection:
		res, err := api.ApplyConnection(ctx, client, r.Value)
		return Outcome{Status: string(res.ApplyApiConnection.Status)}, err
	default:
		res, err := api.ApplyTrigger(ctx, client, r.Value)
		t, status := res.ApplyTrigger, "DISABLED"
		if t.Enabled {
			status = "ENABLED"
		}
		return Outcome{Status: status, NextFireAt: t.NextFireAt, Path: domain.Or(t.Path, ""), Secret: domain.Or(t.Secret, "")}, err
	}
}

func (p *Plan) delete(ctx context.Context, client *sdk.Client, r *Stored) (err error) {
	switch r.Kind {
	case Agent:
		if err = p.release(ctx, client, r.Key()); err == nil {
			_, err = api.DeleteAgent(ctx, client, r.ID)
		}
	case Workflow:
		_, err = api.DeleteWorkflow(ctx, client, r.ID)
	case Connection:
		_, err = api.DeleteConnection(ctx, client, r.ID)
	default:
		_, err = api.DeleteTrigger(ctx, client, r.ID)
	}
	return err
}

// release empties the agents that name this one and are to be deleted after it, as happens in a cycle.
func (p *Plan) release(ctx context.Context, client *sdk.Client, key Key) error {
	deletions := p.Deletions()
	for _, later := range deletions[slices.Index(deletions, key)+1:] {
		other := p.state.Find(later)
		if !other.Undeployed && slices.ContainsFunc(other.references(), func(ref reference) bool { return ref.Key == key }) {
			if _, err := api.EmptyAgent(ctx, client, other.ID); err != nil {
				return err
			}
		}
	}
	return nil
}
