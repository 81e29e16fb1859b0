package engine

import (
	"context"
	"crypto/sha256"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/modelcall"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/xslices"
)

func (r *run) cacheTime() time.Duration { return domain.Seconds(r.config.Routing.CacheSeconds, 0) }

// cacheKey covers all that could change the answer, and whose it is. It takes the agent's choice of models rather
// than the model chosen, which may vary from one call to the next.
func (r *run) cacheKey(ctx context.Context, req domain.ModelRequest) ([]byte, error) {
	if r.cacheTime() == 0 || r.execution().Judging || r.execution().Replay != nil {
		return nil, nil
	}
	req, err := r.withMedia(ctx, req) // the same image has another id each time that it is sent
	e := r.execution()
	parts := []any{
		e.UserID, e.AgentID, r.env.AgentID, e.EndUser, r.private(), r.env.Generation, r.acting.ModelID, r.config.Routing, e.Task, req,
		xslices.Map(r.env.Connections, func(c *domain.Connection) string { return c.Name + " " + c.URL() }),
	}
	if e.Tenant != "" || e.Context != nil { // Keys are stored, so the others keep their form.
		parts = append(parts, e.Tenant, rawjson.Canonical(e.Context))
	}
	sum := sha256.Sum256(rawjson.Encode(parts))
	return sum[:], err
}

// fromCache answers from the cache, as a call that costs nothing. It returns nil on a miss, and to whoever wants another answer.
func (r *run) fromCache(ctx context.Context, key []byte, plan *routing.Plan) *modelcall.Answer {
	if key == nil || r.execution().Replaces != "" {
		return nil
	}
	cached, err := r.Store.CachedAnswer(ctx, key)
	r.logCache(ctx, err)
	if cached == nil {
		return nil
	}
	m := cached.Message
	a := &modelcall.Answer{Reply: domain.Reply{ToolRequests: m.ToolRequests, Native: m.Native}}
	a.Marks = cached.Marks
	a.Charge = domain.Charge{ModelID: cached.ModelID, Day: domain.Today(), Saved: modelcall.Saving(plan, cached.Tokens, 0)}
	r.cp.StartCall(cached.ModelID, "answered from the cache", domain.Meter{Day: a.Charge.Day}, nil)
	r.writePiece(a, modelcall.Piece{Reasoning: m.Reasoning, Text: m.Text})
	return a
}

// cache keeps an answer that is whole and needs no repair, once it has passed the guardrails.
func (r *run) cache(ctx context.Context, a *modelcall.Answer) {
	if a.CacheKey == nil || a.Truncated {
		return
	}
	if _, _, err := r.readOutput(a.Text.String()); err != nil && len(a.ToolRequests) == 0 {
		return
	}
	cached := domain.CachedAnswer{ModelID: a.Charge.ModelID, Tokens: *a.Tokens, Marks: a.Marks, Message: domain.PromptMessage{
		Role: domain.RoleAssistant, Text: a.Text.String(), Reasoning: a.Reasoning.String(), ToolRequests: a.ToolRequests, Native: a.Native,
	}}
	r.logCache(ctx, r.Store.CacheAnswer(ctx, a.CacheKey, r.execution().ID, cached, r.cacheTime()))
}

// logCache is all that is done about a cache that fails, since the model can still answer.
func (r *run) logCache(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		r.log().Warn("the answer cache failed", "error", domain.Detail(err))
	}
}
