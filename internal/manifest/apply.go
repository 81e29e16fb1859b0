package manifest

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/api"
	"github.com/roost-server/roost/sdk"
)

// Applied is how a resource stands once it has been applied.
type Applied struct {
	Key
	Version    int        `json:"version,omitempty"`
	Status     string     `json:"status,omitempty"`
	NextFireAt *time.Time `json:"nextFireAt,omitempty"`
	// Path is a webhook trigger's, and Secret is set if the server has just made one for it.
	Path   string `json:"path,omitempty"`
	Secret string `json:"secret,omitempty"`
}

// Apply applies the resources in the order that their references need, and reports each. If the server refuses one,
// those before it stay applied.
func Apply(ctx context.Context, client *sdk.Client, resources []Resource, report func(Applied)) error {
	ordered, early := order(resources)
	for _, key := range early {
		// To be named, an agent need only exist.
		if _, err := api.CreateDraft(ctx, client, key.Name); err != nil && sdk.CodeOf(err) != sdk.CodeConflict {
			return fmt.Errorf("creating %s: %w", key, err)
		}
	}
	for _, r := range ordered {
		applied, err := r.apply(ctx, client)
		if err != nil {
			return r.locate(err)
		}
		report(applied)
	}
	return nil
}

func (r Resource) apply(ctx context.Context, client *sdk.Client) (Applied, error) {
	switch r.Kind {
	case Agent:
		res, err := api.ApplyAgent(ctx, client, r.Value)
		return Applied{Key: r.Key(), Version: domain.Or(res.ApplyAgent.Version, 0), Status: string(res.ApplyAgent.Status)}, err
	case Workflow:
		res, err := api.ApplyWorkflow(ctx, client, r.Value)
		return Applied{Key: r.Key(), Version: res.ApplyWorkflow.Version}, err
	case Connection:
		res, err := api.ApplyConnection(ctx, client, r.Value)
		return Applied{Key: r.Key(), Status: string(res.ApplyApiConnection.Status)}, err
	default:
		res, err := api.ApplyTrigger(ctx, client, r.Value)
		t, status := res.ApplyTrigger, "DISABLED"
		if t.Enabled {
			status = "ENABLED"
		}
		return Applied{Key: r.Key(), Status: status, NextFireAt: t.NextFireAt, Path: domain.Or(t.Path, ""), Secret: domain.Or(t.Secret, "")}, err
	}
}

// locate turns the server's complaints into places in the file.
func (r Resource) locate(err error) error {
	refusal, ok := errors.AsType[*sdk.Error](err)
	if !ok || len(refusal.Fields) == 0 {
		return fmt.Errorf("applying %s: %w", r.Key(), err)
	}
	return errors.Join(domain.Map(refusal.Fields, func(f sdk.FieldError) error { return r.Problem(f.Path, f.Message) })...)
}
