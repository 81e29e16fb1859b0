package chaos

import (
	"errors"
	"fmt"
	"math"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/sdk"
)

// rounding is far below the price of a token, and far above a float's error.
const rounding = 1e-6

func (r *record) checkSpending() (problems []error) {
	owed := map[person]float64{}
	for _, t := range r.traces {
		problems = append(problems, t.checkCost())
		owed[t.person] += t.stored.Usage.CostUsd
		if t.move == forgetEndUser || t.move == forgetTenant {
			owed[t.person] -= t.target.stored.Usage.CostUsd
		}
	}
	for who, cost := range owed {
		if math.Abs(r.spent[who]-cost) > rounding {
			problems = append(problems, broke(keptApart, fmt.Errorf("%s is booked with $%g, for executions of $%g", who, r.spent[who], cost)))
		}
	}
	onRations := xslices.Filter(r.traces, func(t *trace) bool { return t.twist == rationed })
	for _, traces := range xslices.GroupBy(onRations, func(t *trace) string { return t.Tenant }) {
		problems = append(problems, broke(withinBudget, checkRation(traces)))
	}
	if r.reserved {
		problems = append(problems, broke(withinBudget, errors.New("money is still reserved")))
	}
	return problems
}

// checkCost allows anything up to the full price for a call that was discarded.
func (t *trace) checkCost() error {
	finished, started := len(ofType(t.stored.Events, sdk.ModelCallFinished)), len(ofType(t.stored.Events, sdk.ModelCallStarted))
	if cost := t.stored.Usage.CostUsd; cost < float64(finished)*callCost-rounding || cost > float64(started)*callCost+rounding {
		return broke(withinBudget, fmt.Errorf("job %d was charged $%g for %d calls, of which %d finished", t.n, cost, started, finished))
	}
	return nil
}

// checkRation takes the jobs of one tenant. None may be refused while its budget has room for a call.
func checkRation(traces []*trace) error {
	spent, refused := 0.0, false
	for _, t := range traces {
		spent += t.stored.Usage.CostUsd
		refused = refused || t.overBudget()
	}
	if spent > ration || refused && spent+callCost <= ration {
		return fmt.Errorf("%s spent $%.4g of $%.4g, and was refused: %t", traces[0].Tenant, spent, ration, refused)
	}
	return nil
}
