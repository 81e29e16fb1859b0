package agents

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
)

// Create stores a new agent as a draft. document is an AgentInput.
func (s *Service) Create(ctx context.Context, document domain.JSON) (*domain.Agent, error) {
	return s.define(ctx, "createAgent", document, false, "", func(ctx context.Context, a *domain.Agent, _ string, created bool) error {
		if !created {
			return domain.Errorf(domain.Conflict, "there is already an agent %q", a.Name)
		}
		return s.rebind(ctx, a)
	})
}

// Apply creates or replaces an agent and deploys it. document is an AgentInput.
func (s *Service) Apply(ctx context.Context, document domain.JSON, expectedRevision string) (*domain.Agent, error) {
	return s.define(ctx, "applyAgent", document, false, expectedRevision, s.deployAndStart)
}

func (s *Service) deployAndStart(ctx context.Context, a *domain.Agent, by string, _ bool) error {
	if err := s.deploy(ctx, a, by); err != nil || a.StartedAt != nil {
		return err
	}
	return s.move(ctx, a, domain.MoveStart, by, "it was applied")
}

// define makes the document the agent's draft, with its secrets and connections, and then calls then in the same
// transaction.
func (s *Service) define(
	ctx context.Context, action string, document domain.JSON, workflow bool, expectedRevision string,
	then func(ctx context.Context, a *domain.Agent, by string, created bool) error,
) (agent *domain.Agent, err error) {
	caller, err := access.AuthorizeRestricted(ctx, domain.ScopeManage)
	if err != nil {
		return nil, err
	}
	document, skipped, err := s.storeDocuments(ctx, document)
	if err != nil {
		return nil, err
	}
	in, err := s.readInput(document, workflow)
	if err != nil {
		return nil, err
	}
	err = s.Store.Tx(ctx, func(ctx context.Context) error {
		id, created, err := s.findOrCreate(ctx, caller, in)
		if err != nil {
			return err
		}
		agent, err = s.change(ctx, id, caller.KeyName, s.audited(action, func(ctx context.Context, a *domain.Agent, by string) error {
			if err := domain.CheckRevision("agent", a.Revision(), expectedRevision); err != nil {
				return err
			}
			if err := s.setInput(ctx, a, in); err != nil {
				return err
			}
			logSkipped(a, skipped)
			return then(ctx, a, by, created)
		}))
		return err
	})
	return agent, err
}

// Reserve returns the id of the agent or workflow that a document describes, and creates a draft of it if there is
// none. It is for a transaction that goes on to apply the document, and notes its spec among the upcoming ones.
func (s *Service) Reserve(ctx context.Context, document domain.JSON, workflow bool, upcoming Upcoming) (string, error) {
	caller, err := access.AuthorizeRestricted(ctx, domain.ScopeManage)
	if err != nil {
		return "", err
	}
	in, err := s.readInput(document, workflow)
	if err != nil {
		return "", err
	}
	id, _, err := s.findOrCreate(ctx, caller, in)
	upcoming[id] = in.spec()
	return id, err
}

func (s *Service) findOrCreate(ctx context.Context, caller *domain.Caller, in *input) (id string, created bool, err error) {
	id, created, err = s.Store.CreateAgent(ctx, newAgent(domain.NewID(), caller.User.ID, in.Name, in.spec()))
	if err == nil && !caller.Reaches(id) {
		err = domain.Errorf(domain.Forbidden, "this key is restricted to other agents and workflows than %q", in.Name)
	}
	return id, created, err
}

func newAgent(id, userID, name string, draft *domain.AgentSpec) *domain.Agent {
	now := domain.Now()
	return &domain.Agent{
		ID: id, UserID: userID, Name: name, Draft: draft, Lifecycle: domain.Lifecycle{Phase: domain.Stopped}, CreatedAt: now, UpdatedAt: now,
	}
}

// Update edits the draft. patch is an AgentPatch.
func (s *Service) Update(ctx context.Context, ref string, patch domain.JSON, expectedRevision string) (*domain.Agent, error) {
	return s.editDraft(ctx, ref, patch, expectedRevision, s.readPatch)
}

// ReplaceDraft is Update, but the fields that the patch lacks return to their defaults.
func (s *Service) ReplaceDraft(ctx context.Context, ref string, patch domain.JSON, expectedRevision string) (*domain.Agent, error) {
	return s.editDraft(ctx, ref, patch, expectedRevision, s.readWholeDraft)
}

func (s *Service) editDraft(
	ctx context.Context, ref string, patch domain.JSON, expectedRevision string, read func(*domain.Agent, domain.JSON) (*input, error),
) (*domain.Agent, error) {
	patch, skipped, err := s.storeDocuments(ctx, patch)
	if err != nil {
		return nil, err
	}
	return s.revise(ctx, "updateAgent", ref, expectedRevision, func(ctx context.Context, a *domain.Agent, _ string) error {
		in, err := read(a, patch)
		if err != nil {
			return err
		}
		if err := s.setDraft(a, in.spec(), in.Config.APIKeys); err != nil {
			return err
		}
		logSkipped(a, skipped)
		return s.rebind(ctx, a)
	})
}

// Deployment says what Deploy is to do.
type Deployment struct {
	// Version is nil for the draft.
	Version *int `json:"version"`
	// Share, if set, leaves the deployed version in place, and gives the other one this part of the new sessions.
	Share            *float64 `json:"share"`
	AutoRollback     *bool    `json:"autoRollback"`
	ExpectedRevision string   `json:"expectedRevision"`
}

// Deploy freezes the draft as the next version or, given a version, returns to that.
func (s *Service) Deploy(ctx context.Context, ref string, d Deployment) (*domain.Agent, error) {
	return s.revise(ctx, "deployAgent", ref, d.ExpectedRevision, func(ctx context.Context, a *domain.Agent, by string) error {
		if err := d.check().Err(); err != nil {
			return err
		}
		switch {
		case d.Share != nil:
			return s.deployShare(ctx, a, d, by)
		case d.Version == nil:
			return s.deploy(ctx, a, by)
		}
		spec, err := s.Store.Version(ctx, a.ID, *d.Version)
		if err != nil {
			return err
		}
		if err := s.checkReferences(ctx, a, spec); err != nil {
			return err
		}
		return s.setVersion(ctx, a, *d.Version, spec, by)
	})
}

func (d Deployment) check() (p domain.Problems) {
	domain.Between(&p, "share", d.Share, 0, 1)
	if d.AutoRollback != nil && ptr.Or(d.Share, 0) == 0 {
		p.Add("autoRollback", "is for a canary, and so needs a share above 0")
	}
	return p
}

// DiscardDraft drops the edits that are not deployed.
func (s *Service) DiscardDraft(ctx context.Context, ref, expectedRevision string) (*domain.Agent, error) {
	return s.revise(ctx, "discardAgentDraft", ref, expectedRevision, func(ctx context.Context, a *domain.Agent, _ string) error {
		if a.Deployed == nil {
			return domain.Errorf(domain.Conflict, "agent %q has never been deployed, so its draft is all that it has: delete it instead", a.Name)
		}
		a.Draft, a.UpdatedAt = nil, domain.Now()
		return s.rebind(ctx, a)
	})
}

// revise is editAsCaller for a change that the caller may have made conditional on a revision.
func (s *Service) revise(ctx context.Context, action, ref, expectedRevision string, fn edit) (*domain.Agent, error) {
	return s.editAsCaller(ctx, action, ref, func(ctx context.Context, a *domain.Agent, by string) error {
		if err := domain.CheckRevision("agent", a.Revision(), expectedRevision); err != nil {
			return err
		}
		return fn(ctx, a, by)
	})
}

func (s *Service) deploy(ctx context.Context, a *domain.Agent, by string) error {
	if err := s.checkReferences(ctx, a, a.Latest()); err != nil || a.Draft == nil {
		return err
	}
	version, err := s.freeze(ctx, a)
	if err != nil {
		return err
	}
	return s.setVersion(ctx, a, version, a.Draft, by)
}

// freeze returns the version that the draft is. One that has been tried keeps its number, and with that its scores and experiments.
func (s *Service) freeze(ctx context.Context, a *domain.Agent) (int, error) {
	if a.DraftVersion != 0 {
		return a.DraftVersion, nil
	}
	return s.Store.AddVersion(ctx, a.ID, a.Draft)
}

// setVersion deploys a version. Any edits that the version does not hold stay as the draft.
func (s *Service) setVersion(ctx context.Context, a *domain.Agent, version int, spec *domain.AgentSpec, by string) error {
	a.Version, a.Deployed, a.UpdatedAt = &version, spec, domain.Now()
	if equalJSON(a.Draft, spec) {
		a.Draft = nil
	}
	reason := fmt.Sprintf("Version %d was deployed by %s", version, by)
	a.Log(domain.Info, reason)
	status := domain.CanaryStopped
	if c := a.Canary(); c != nil && c.Version == version {
		status = domain.CanaryPromoted
	}
	if err := s.endCanary(ctx, a, status, reason); err != nil {
		return err
	}
	if err := s.link(ctx, a); err != nil {
		return err
	}
	switch {
	case a.Phase == domain.InError && a.Upkeep.Trouble == domain.TroubleStart:
		return s.restart(ctx, a, by, "another version was deployed", false)
	case a.Phase == domain.InError || a.Phase == domain.Idle:
		a.Upkeep.Failures, a.Upkeep.Checks = 0, nil
		return s.advance(ctx, a)
	default:
		return nil
	}
}

// setInput makes the input the agent's draft, secrets and connections.
func (s *Service) setInput(ctx context.Context, a *domain.Agent, in *input) error {
	if err := s.setDraft(a, in.spec(), in.Config.APIKeys); err != nil {
		return err
	}
	return s.replaceConnections(ctx, a, in.Connections)
}

func (s *Service) setDraft(a *domain.Agent, spec *domain.AgentSpec, keys secrets) error {
	if !equalJSON(spec, a.Latest()) {
		a.Draft, a.DraftVersion, a.UpdatedAt = spec, 0, domain.Now()
	}
	if equalJSON(a.Draft, a.Deployed) {
		a.Draft = nil
	}
	if !keys.Given {
		return nil
	}
	return s.setKeys(a, keys)
}

// setKeys seals the given secrets into the agent, and keeps those that are not named. A null clears one secret, or all
// of them.
func (s *Service) setKeys(a *domain.Agent, keys secrets) (err error) {
	held := map[string]string{}
	if keys.Value != nil {
		held, err = domain.OpenKeys(s.Vault, a.ID, a.SealedKeys)
		if err != nil {
			return err
		}
	}
	maps.Copy(held, keys.Value)
	maps.DeleteFunc(a.KeyOrigins, func(name string, _ []string) bool { return keys.Value[name] != "" })
	maps.DeleteFunc(held, func(_, secret string) bool { return secret == "" })
	a.SealedKeys, a.KeyNames = nil, slices.Sorted(maps.Keys(held))
	if len(held) > 0 {
		a.SealedKeys = s.Vault.Seal(rawjson.Encode(held), domain.KeysBinding(a.ID))
	}
	return nil
}

func equalJSON[T any](a, b T) bool { return bytes.Equal(rawjson.Encode(a), rawjson.Encode(b)) }
