package rig

import (
	"context"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/cli/bench"
	"github.com/roost-server/roost/internal/dev/mock"
)

const (
	recallMemories = 2000
	// aside comes between the real turn's question and the sentence that bears on a memory.
	aside = " Also, is this true? "
)

// Recall is the real turn by an agent that has memories. Each message quotes the first sentence of one.
type Recall struct {
	Turn     bench.Workload
	Memories []string

	// quotable are the paragraphs whose first sentence makes a message of about 40 words.
	quotable []paragraph
	endings  map[string]bool

	mu    sync.Mutex
	total struct{ turns, memories, found float64 }
}

// Recalled is what the model has been shown.
type Recalled struct {
	// Memories is how many came with a message, on average.
	Memories float64 `json:"memoriesATurn"`
	// Found is the share of turns whose prompt had the memory that the message quotes.
	Found float64 `json:"shareFound"`
}

// Recall reads the memories, and gives the mock its model, the first time that it is called.
func (r *Rig) Recall(ctx context.Context) (*Recall, error) {
	if r.recall != nil {
		return r.recall, nil
	}
	prose, err := readProse(ctx, recallMemories)
	if err != nil {
		return nil, err
	}
	c := &Recall{endings: map[string]bool{}}
	c.Turn = bench.Workload{Model: "recall-turn", Answer: bench.RealTurn.Answer, Message: c.message}
	for _, p := range prose {
		c.Memories = append(c.Memories, p.text)
		c.endings[p.ending()] = true
		if words := len(strings.Fields(p.sentence)); words >= 12 && words <= 26 {
			c.quotable = append(c.quotable, p)
		}
	}
	r.Mock.Script(c.Turn.Model, c.answer)
	r.recall = c
	return c, nil
}

// PrepareRecall makes an agent with recall on, and returns its workload once its memories are embedded. Until then the
// node has not loaded its embedder.
func (n *Node) PrepareRecall(ctx context.Context) (bench.Workload, error) {
	recall, err := n.rig.Recall(ctx)
	if err != nil {
		return bench.Workload{}, err
	}
	config := bench.ShopConfig()
	config["memory"] = Vars{"recall": true}
	agent, err := n.AddAgent(ctx, recall.Turn.Model, config)
	if err != nil {
		return bench.Workload{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute) // A node that cannot get its model tries for ever.
	defer cancel()
	memories := xslices.Map(recall.Memories, func(text string) Vars { return Vars{"content": text} })
	return recall.Turn, (&Searcher{n.Client}).add(ctx, agent, memories)
}

// Take returns what has been recalled since it was last called.
func (c *Recall) Take() Recalled {
	c.mu.Lock()
	defer c.mu.Unlock()
	turns := max(1, c.total.turns)
	taken := Recalled{Memories: c.total.memories / turns, Found: c.total.found / turns}
	c.total.turns, c.total.memories, c.total.found = 0, 0, 0
	return taken
}

func (c *Recall) message(earlier int) string {
	return bench.RealTurn.Message(earlier) + aside + c.quotable[rand.IntN(len(c.quotable))].sentence
}

// answer refuses a prompt without memories. It only counts those that lack the quoted one, since no search is perfect.
func (c *Recall) answer(req *mock.Request) mock.Reply {
	_, quote, _ := strings.Cut(req.LastUserText(), aside)
	sentence, _, _ := strings.Cut(quote, "\n")
	// A server puts this turn's memories in the instructions, or after the last answer.
	instructed := c.count(req.Messages[0].Text)
	var all, fresh int
	found := strings.Contains(req.Messages[0].Text, sentence)
	for _, m := range req.Messages[1:] {
		switch {
		case m.Role == "assistant" && m.Text != "":
			fresh = 0
		case m.Role != "tool":
			memories := c.count(m.Text)
			all += memories
			fresh += memories
			found = found || strings.Count(m.Text, sentence) > strings.Count(m.Text, aside+sentence)
		}
	}
	if instructed+all == 0 {
		return mock.Say("No memory was recalled.")
	}
	if req.Call() == 1 {
		c.add(instructed+fresh, found)
	}
	return bench.RealModel(req)
}

// count finds whole memories by their endings.
func (c *Recall) count(text string) (memories int) {
	for end := endingBytes; end <= len(text); end++ {
		if text[end-1] == '.' && c.endings[text[end-endingBytes:end]] {
			memories++
		}
	}
	return memories
}

func (c *Recall) add(memories int, found bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.total.turns++
	c.total.memories += float64(memories)
	if found {
		c.total.found++
	}
}
