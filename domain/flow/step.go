package flow

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/jq"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/safetext"
)

// work takes a step, whose needs have ended, as far as it can go now. It fails only if the driver must stop: an
// expression that was cut off must not count as the step's failure.
func (r *Run) work(ctx context.Context, i int) error {
	step, record := &r.Spec.Steps[i], r.Checkpoint.Step(r.Spec.Steps[i].Name)
	if record == nil {
		items, skip, problem := r.prepare(ctx, step)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		record = r.Checkpoint.BeginStep(step.Name, items)
		switch {
		case problem != nil:
			r.fail(step, record, null, domain.Failure{Code: domain.FailStep, Message: problem.Error()})
			return nil
		case skip:
			r.Checkpoint.EndStep(record, domain.StepSkipped, null, domain.Failure{})
			return nil
		}
		r.Checkpoint.MarkStep(record, domain.StepRunning)
	}
	if record.Ended() {
		return nil
	}
	return r.workItems(ctx, i, record)
}

// prepare evaluates a step's condition and list, once: other steps may end meanwhile, and change what they would give.
func (r *Run) prepare(ctx context.Context, step *domain.Step) (list domain.JSON, skip bool, _ error) {
	if step.When != "" {
		if holds, err := jq.Test(ctx, step.When, rawjson.Encode(r.scope())); err != nil {
			return nil, false, fmt.Errorf("when: %w", err)
		} else if !holds {
			return nil, true, nil
		}
	}
	if step.ForEach == "" {
		return nil, false, nil
	}
	list, err := jq.Run(ctx, step.ForEach, rawjson.Encode(r.scope()))
	var items []domain.JSON
	switch {
	case err != nil:
		return nil, false, fmt.Errorf("forEach: %w", err)
	case rawjson.IsNull(list) || json.Unmarshal(list, &items) != nil:
		return nil, false, fmt.Errorf("forEach must give a list, and gave %s", safetext.Shorten(string(list), 200))
	case len(items) > maxItems:
		return nil, false, fmt.Errorf("forEach gave %d items, and the limit is %d", len(items), maxItems)
	}
	return list, false, nil
}

func (r *Run) end(step *domain.Step, record *domain.StepRun, outputs []domain.JSON, failure domain.Failure) {
	output := rawjson.Encode(outputs)
	if record.Items == nil {
		output = rawjson.Encode(outputs[0])
	}
	switch {
	case len(output) > maxOutput:
		r.fail(step, record, null, domain.Failure{Code: domain.FailStep, Message: fmt.Sprintf("its output is over %d bytes", maxOutput)})
	case failure.Code != "":
		r.fail(step, record, output, failure)
	default:
		r.Checkpoint.EndStep(record, domain.StepSucceeded, output, failure)
	}
}

// fail leaves a code in the record only if the run is to fail with it.
func (r *Run) fail(step *domain.Step, record *domain.StepRun, output domain.JSON, failure domain.Failure) {
	if step.OnFailure == domain.Continue {
		failure.Code = ""
	}
	r.Checkpoint.EndStep(record, domain.StepFailed, output, failure)
}
