package api_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/dev/mock"
)

// strand leaves executions as the last of so many dead nodes would have.
func (n node) strand(crashes, count int) (ids []string) {
	n.move("pause")
	for range count {
		ids = append(ids, n.send("Suspect"))
	}
	n.sql(fmt.Sprintf(`UPDATE executions SET crashes = %d, ticket = epoch, taken_by = 'dead', running_since = now()
		WHERE input_message = 'Suspect'`, crashes-1))
	n.move("resume")
	return ids
}

func shortExpiry(c *app.Config) { c.NodeExpiry = 2 * time.Second }

func TestTheLastTryOfASuspectHasTheNodeToItself(t *testing.T) {
	n := start(t, shortExpiry)
	n.apply(named("b"))
	n.apply()
	n.Mock.Script("b", echo)
	first, finishFirst := stalling("First")
	second, finishSecond := stalling("Second")
	n.script(first, second)
	suspects := n.strand(4, 2)
	const claimed = `SELECT count(*) FROM executions WHERE running_since IS NOT NULL`
	n.seen("m", 1)
	n.untilSQL(`SELECT count(*) FROM river_job WHERE kind = 'drive' AND state = 'running'`, "2")

	other := n.Do(executeAgent, vars{"agent": "b", "input": executeInput("Hello")}).Get("id").Str

	// A crash now would count against one execution only.
	equal(t, n.sql(claimed), 1)
	close(finishFirst)
	n.seen("m", 2)
	close(finishSecond)
	for _, id := range append(suspects, other) {
		execution, _ := n.wait(id)
		equal(t, execution.Get("status"), "SUCCEEDED")
	}
}

func TestFewSuspectsRunAtOnceAndMakeRoomOnceACallHasFinished(t *testing.T) {
	const suspects, atOnce = 10, 8
	n := start(t, shortExpiry)
	n.apply()
	answer, finish := stalling("Done")
	proceed := make(chan struct{})
	n.Mock.Script("m", func(req *mock.Request) mock.Reply {
		if len(req.ToolResults()) > 0 {
			return answer
		}
		select {
		case <-proceed:
		case <-t.Context().Done():
		}
		return lookUp
	})
	ids := n.strand(3, suspects)
	n.seen("m", atOnce)
	n.untilSQL(`SELECT count(*) FROM river_job WHERE kind = 'drive' AND state = 'running'`, fmt.Sprint(suspects))

	equal(t, n.sql(`SELECT count(*) FROM executions WHERE running_since IS NOT NULL`), atOnce)
	close(proceed)
	n.seen("m", 2*suspects)

	close(finish)
	for _, id := range ids {
		equal(t, n.text(id), "Done")
	}
}
