package engine

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"reflect"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/tools"
)

// loadTools works out what the next model call can reach, and its tools.
func (r *run) loadTools(ctx context.Context) error {
	if err := r.refreshEnvironment(ctx); err != nil {
		return err
	}
	return r.refreshTools(ctx)
}

// refreshTools is loadTools once the environment is fresh.
func (r *run) refreshTools(ctx context.Context) error {
	if r.offered == nil || slices.ContainsFunc(r.config.Tools, func(t domain.Tool) bool { return t.MCP != nil }) {
		if err := r.listTools(ctx); err != nil {
			return err
		}
	}
	r.base.Settings.ToolChoice = r.toolChoice()
	return nil
}

// listTools sets the tools that the model is offered, and adds to its instructions what it must know of them.
func (r *run) listTools(ctx context.Context) error {
	scope := tools.Scope{
		Environment: r.env, Person: r.execution().Person, Context: r.execution().Context, MayDegrade: r.config.Recovery.Uses(domain.Degrade),
	}
	offer, err := r.Tools.Offer(ctx, scope, r.config.Tools)
	for _, warning := range offer.Warnings {
		r.cp.Log(domain.Warn, warning, nil)
	}
	if !r.execution().IsWorkflow {
		offer.AddSearch(r.config)
	}
	r.offered, r.searched = append(offer.Tools, offer.Searched...), offer.Searched
	r.useOffer(domain.Offer{Tools: tools.Specs(offer.Tools), Notes: offer.Notes})
	return err
}

func (r *run) useOffer(offer domain.Offer) {
	r.offer = offer
	r.base.Tools = offer.Tools
	r.base.Instructions = paragraphs(append([]string{r.instructions}, offer.Notes...))
}

// saveOffer stores what the model is told of its tools, unless the agent's version says all of that. An MCP server's list may
// be another tomorrow, and is too long to store with each execution.
func (r *run) saveOffer(ctx context.Context) error {
	if len(r.offer.Notes) == 0 && r.offersOnlyItsOwn() {
		r.offerHash = ""
		return nil
	}
	offer := rawjson.Encode(r.offer)
	sum := sha256.Sum256(offer)
	hash := base64.RawURLEncoding.EncodeToString(sum[:15])
	if hash == r.offerHash {
		return nil
	}
	r.offerHash = hash
	personal := slices.ContainsFunc(r.config.Tools, func(t domain.Tool) bool {
		return (t.MCP != nil || t.A2A != nil) && (tools.NamesPerson(&t) || tools.UsesCredentials(r.env, &t))
	})
	return retry.WhileUnavailable(ctx, func() error { return r.Store.SaveOffer(ctx, r.execution(), hash, offer, personal) })
}

func (r *run) offersOnlyItsOwn() bool {
	return len(r.offered)+len(r.config.Tools) == 0 || reflect.DeepEqual(r.offered, r.config.Tools)
}

// toolChoice forces a tool only until one has been called, or the model could never answer. A caller's own choice stands, since each
// of its requests makes that anew.
func (r *run) toolChoice() string {
	choice := r.config.ModelSettings().ToolChoice
	o := r.execution().Overrides
	callers := o != nil && len(o.Tools) > 0 && o.Settings.ToolChoice == choice
	switch {
	case choice == "" || choice == "auto" || choice == "none":
		return choice
	case r.cp.ToolAnswered() && !callers:
		return ""
	case choice == "required" || slices.ContainsFunc(r.offered, func(t domain.Tool) bool { return t.Name == choice }):
		return choice
	default:
		return ""
	}
}
