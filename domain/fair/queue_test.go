package fair_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/fair"
)

// crowd enters a queue in the background, and notes who has been let in.
type crowd struct {
	*fair.Queue
	entered chan entry
	inside  []entry
}

type entry struct {
	owner string
	leave func()
}

func newCrowd(capacity, perOwner int64) *crowd {
	return &crowd{Queue: fair.NewQueue(capacity, perOwner), entered: make(chan entry, 100)}
}

func (c *crowd) ask(ctx context.Context, owner string, weight int64) {
	go func() {
		if leave, err := c.Enter(fair.WithOwner(ctx, owner, domain.Person{}), weight); err == nil {
			c.entered <- entry{owner, leave}
		}
	}()
	synctest.Wait()
}

func (c *crowd) want(t *testing.T, want string) {
	t.Helper()
	synctest.Wait()
	for len(c.entered) > 0 {
		c.inside = append(c.inside, <-c.entered)
	}
	var owners []string
	for _, e := range c.inside {
		owners = append(owners, e.owner)
	}
	if got := strings.Join(owners, " "); got != want {
		t.Fatalf("inside are %q, want %q", got, want)
	}
}

// next lets the one who has been inside longest leave.
func (c *crowd) next() {
	c.inside[0].leave()
	c.inside[0].leave() // A second time gives nothing back.
	c.inside = c.inside[1:]
}

func TestOwnersTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(1, 1)
		for _, owner := range strings.Fields("ann ann ann ann bob bob") {
			c.ask(t.Context(), owner, 1)
		}
		for _, owner := range strings.Fields("ann ann bob ann bob ann") {
			c.want(t, owner)
			c.next()
		}
	})
}

func TestOneOwnerLeavesRoomForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(4, 2)
		for _, owner := range strings.Fields("ann ann ann bob") {
			c.ask(t.Context(), owner, 1)
		}
		c.want(t, "ann ann bob")
	})
}

func TestALargeRequestIsNotOvertakenAndRunsAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(4, 4)
		c.ask(t.Context(), "ann", 1)
		c.ask(t.Context(), "bob", 9)
		c.ask(t.Context(), "cy", 1)
		for _, owner := range strings.Fields("ann bob cy") {
			c.want(t, owner)
			c.next()
		}
	})
}

func TestAWaiterThatGivesUpLetsTheNextIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(4, 4)
		impatient, giveUp := context.WithCancel(t.Context())
		c.ask(t.Context(), "ann", 1)
		c.ask(impatient, "bob", 4)
		c.ask(t.Context(), "cy", 1)
		giveUp()
		c.want(t, "ann cy")
	})
}

func TestWaitingInLineIsNotTimed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, tooLong, began := newCrowd(1, 1), errors.New("too long"), time.Now()
		c.ask(t.Context(), "ann", 1)
		c.want(t, "ann")
		ctx, cancel := fair.WithTimeout(t.Context(), 3*time.Second, tooLong)
		defer cancel()
		time.Sleep(time.Second)
		c.ask(ctx, "bob", 1)
		time.Sleep(time.Minute)
		c.next()
		c.want(t, "bob")
		<-ctx.Done()
		if took := time.Since(began); took != time.Minute+3*time.Second || !errors.Is(context.Cause(ctx), tooLong) {
			t.Errorf("it ended after %s with %v", took, context.Cause(ctx))
		}
	})
}
