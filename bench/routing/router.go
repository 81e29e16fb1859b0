package main

import (
	"context"
	"strconv"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
	"github.com/roost-server/roost/domain/routing"
)

const (
	weakID   = "pair/weak"
	strongID = "pair/strong"
	// answerTokens is the length that every answer is taken to have. The data has no answers.
	answerTokens = 500
)

// prices are the strong model's, in dollars for a million tokens. The weak one is free.
type prices struct{ input, output float64 }

func (p prices) cost(r row) float64 { return p.input*float64(len(r.Prompt))/4 + p.output*answerTokens }

// unlisted is a provider that has only its configured models. None of them is ever called.
type unlisted struct{ domain.Provider }

func (unlisted) Models(context.Context) ([]domain.ModelInfo, error) { return nil, nil }

// router is the real one, with a lesson that is kept in memory. That is nil if it has learned nothing.
type router struct {
	*routing.Router
	lesson *domain.Lesson
}

// newRouter teaches a router the rows, as an experiment across the two models would.
func newRouter(taught []row) *router {
	var outcomes []domain.Outcome
	for i, r := range taught {
		for id, correct := range map[string]bool{weakID: r.Weak, strongID: r.Strong} {
			outcomes = append(outcomes, domain.Outcome{
				Group: strconv.Itoa(i), Request: r.Prompt, RequestBytes: len(r.Prompt), ModelID: id, Score: score(correct),
				InputTokens: domain.EstimateTokens(len(r.Prompt)), OutputTokens: answerTokens,
			})
		}
	}
	lesson, _ := routing.Compare(outcomes)
	return &router{lesson: lesson, Router: routing.New(routing.Options{
		Open:      func(domain.Target) domain.Provider { return unlisted{} },
		IsPrivate: func(string) bool { return false },
		Breakers:  breaker.NewSet(),
		Lesson:    func(context.Context, string) (*domain.Lesson, error) { return lesson, nil },
	})}
}

// choosesStrong routes a prompt. A higher demand, from 0 to 1, sends more to the strong model. For a router that has
// learned it is keepQuality, and for one that has not, how far the weak model's stated quality is below 1.
func (r *router) choosesStrong(ctx context.Context, prompt string, p prices, demand float64) (bool, error) {
	env, spec, weakQuality := &domain.Environment{}, &domain.AgentSpec{ModelID: domain.AutoModel}, 1-demand
	if r.lesson != nil {
		env.LessonID, spec.Config.Routing.KeepQuality, weakQuality = r.lesson.ID, &demand, 0.5
	}
	env.Connections = []*domain.Connection{{ConnectionSpec: domain.ConnectionSpec{
		Name: "pair", Service: domain.ServiceCompatible, Models: []domain.ModelInfo{
			{Name: "weak", Quality: &weakQuality, InputUsdPerMillion: new(0.0), OutputUsdPerMillion: new(0.0), ContextWindow: new(1 << 20)},
			{Name: "strong", Quality: new(1.0), InputUsdPerMillion: &p.input, OutputUsdPerMillion: &p.output, ContextWindow: new(1 << 20)},
		},
	}}}
	plan, err := r.Plan(ctx, routing.Call{
		Environment: env, Spec: spec, Asked: prompt,
		Request: &domain.ModelRequest{Messages: []domain.PromptMessage{{Role: domain.RoleUser, Text: prompt}}},
	})
	return err == nil && plan.Route.ModelID == strongID, err
}

// curve finds the least demand at which each prompt goes to the strong model, and so all that the router can be set to do.
func (r *router) curve(ctx context.Context, rows []row, p prices) (curve, error) {
	least := make([]float64, len(rows))
	for i := range rows {
		for step := 0.5; step > 0.0004; step /= 2 {
			strong, err := r.choosesStrong(ctx, rows[i].Prompt, p, least[i]+step)
			if err != nil {
				return nil, err
			}
			if !strong {
				least[i] += step
			}
		}
	}
	return trace(rows, p, func(i int) float64 { return -least[i] }), nil
}

// at is what the router does at one setting.
func (r *router) at(ctx context.Context, rows []row, p prices, demand float64) (point, error) {
	result, total := allWeak(rows, p)
	for _, row := range rows {
		strong, err := r.choosesStrong(ctx, row.Prompt, p, demand)
		if err != nil {
			return point{}, err
		}
		if strong {
			result = result.withStrong(row, p, total)
		}
	}
	return result, nil
}
