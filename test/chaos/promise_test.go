package chaos

import (
	"fmt"
	"regexp"

	"github.com/roost-server/roost/domain/xslices"
)

// promise names what a problem is a breach of. docs/guarantees.md has the table of these.
type promise string

const (
	finishes       promise = "every execution ends"
	sameEvents     promise = "every reader gets the same events"
	neverAgain     promise = "no finished call runs again"
	oneDriver      promise = "one node drives an execution"
	oneAtATime     promise = "a session takes turns"
	oneResult      promise = "every call has one result"
	waitsForFree   promise = "waiting does nothing"
	withinBudget   promise = "budgets hold"
	secretsKept    promise = "secrets stay secret"
	trueStatus     promise = "the status is true"
	keepsMeaning   promise = "meaning is kept"
	staysErased    promise = "what is erased stays so"
	keptApart      promise = "tenants are kept apart"
	touchesNothing promise = "a trial touches nothing"
)

// broke returns nil for a nil err.
func broke(p promise, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("[%s] %w", p, err)
}

// shownProblems keeps a broken run readable.
const shownProblems = 8

var promiseTag = regexp.MustCompile(`\[[a-z ]+\]`)

// someOfEach returns the first few problems of each promise, so that many of one hide no other.
func someOfEach(problems []error) []error {
	shown := map[string]int{}
	return xslices.Filter(problems, func(problem error) bool {
		promises := fmt.Sprint(promiseTag.FindAllString(problem.Error(), -1))
		shown[promises]++
		return shown[promises] <= shownProblems
	})
}
