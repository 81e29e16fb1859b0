package window_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/window"
)

func text(t *rapid.T, most int) string {
	unit := rapid.SampledFrom([]string{"word ", `{"n":12},`, "漢字", "🐦"}).Draw(t, "unit")
	return strings.Repeat(unit, rapid.IntRange(1, most).Draw(t, "length"))
}

func conversation(t *rapid.T) window.Prompt {
	c := window.Prompt{Base: domain.ModelRequest{Instructions: text(t, 40)}, Summary: text(t, 300)}
	say := func(turn int, origin window.Origin, m domain.PromptMessage) {
		c.Messages = append(c.Messages, window.Message{PromptMessage: m, Origin: origin, Exchange: turn})
	}
	for turn := range rapid.IntRange(1, 12).Draw(t, "turns") {
		if rapid.Bool().Draw(t, "recalls") {
			say(turn, window.Recalled, domain.PromptMessage{Role: domain.RoleUser, Text: text(t, 200)})
		}
		say(turn, window.Asked, domain.PromptMessage{Role: domain.RoleUser, Text: text(t, 60)})
		for call := range rapid.IntRange(0, 6).Draw(t, "calls") {
			answer := domain.PromptMessage{Role: domain.RoleAssistant, Text: text(t, 400), Reasoning: text(t, 400)}
			for i := range rapid.SampledFrom([]int{0, 1, 1, 2, 3, 40}).Draw(t, "tools") {
				arguments := rawjson.Encode(map[string]string{"q": text(t, 300)})
				answer.ToolRequests = append(answer.ToolRequests, domain.ToolRequest{ID: fmt.Sprint(call, i), Name: "t", Arguments: string(arguments)})
			}
			say(turn, window.Answered, answer)
			if rapid.IntRange(0, 5).Draw(t, "compacted") == 0 {
				c.Messages[len(c.Messages)-1].Compaction = &window.Compaction{Whole: rapid.IntRange(0, 3).Draw(t, "whole"), Brief: rapid.IntRange(0, 3).Draw(t, "brief")}
			}
			for _, r := range answer.ToolRequests {
				say(turn, window.Answered, domain.PromptMessage{Role: domain.RoleTool, Text: text(t, 3000/len(answer.ToolRequests)), Answers: &domain.ToolAnswer{RequestID: r.ID, Name: "t"}})
			}
			if rapid.IntRange(0, 5).Draw(t, "steers") == 0 {
				say(turn, window.Asked, domain.PromptMessage{Role: domain.RoleUser, Text: fmt.Sprint("Also ", turn, call)})
			}
		}
	}
	return c
}

func TestAFittedRequestIsNeverOversizedOrMalformed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := conversation(t)
		before := string(rawjson.Encode(c))
		frame := window.NewFrame(rapid.IntRange(2000, 30_000).Draw(t, "window"), domain.ModelSettings{}, 1)

		fitted, err := frame.Fit(c)

		req := fitted.Request
		if err != nil || window.Size(&req) > frame.Room {
			t.Fatalf("%d tokens in a room of %d: %v", window.Size(&req), frame.Room, err)
		}
		if string(rawjson.Encode(c)) != before {
			t.Fatal("the conversation was changed")
		}
		for _, asked := range c.Least().Messages {
			if !slices.ContainsFunc(req.Messages, func(m domain.PromptMessage) bool { return m.Text == asked.Text }) {
				t.Fatal("a message of the user's was lost")
			}
		}
		if req.Instructions != c.Base.Instructions {
			t.Fatal("the instructions were lost")
		}
		if last := c.Messages[len(c.Messages)-1]; req.Messages[0].Role != domain.RoleUser || req.Messages[len(req.Messages)-1].Role != last.Role {
			t.Fatal("it begins or ends with the wrong message")
		}
		var open []domain.ToolRequest
		for _, m := range req.Messages {
			if (m.Role == domain.RoleTool) != (len(open) > 0) || len(open) > 0 && m.Answers.RequestID != open[0].ID {
				t.Fatalf("a %s message where %v await results", m.Role, open)
			}
			if len(open) > 0 && !json.Valid([]byte(open[0].Arguments)) {
				t.Fatalf("broken arguments: %s", open[0].Arguments)
			}
			open = append(open[min(len(open), 1):], m.ToolRequests...)
		}
		if len(open) > 0 {
			t.Fatal("a call has no result")
		}
	})
}

func TestPiecesFitAndLoseNoMessage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		old, room := conversation(t).Messages, rapid.IntRange(200, 5000).Draw(t, "room")
		count := 0
		for _, piece := range window.Pieces(old, room) {
			count += len(piece)
			if window.Tokens(window.Transcript(piece, room)) > room {
				t.Fatal("a piece is too long")
			}
		}
		if count != len(old) {
			t.Fatalf("%d of %d messages", count, len(old))
		}
	})
}

func TestADigestKeepsWhatMattersThroughManyRounds(t *testing.T) {
	said := func(role domain.Role, text string) window.Message {
		return window.Message{PromptMessage: domain.PromptMessage{Role: role, Text: text}}
	}
	digest := window.Digest("", []window.Message{said(domain.RoleUser, "I am allergic to nuts.")}, 60)
	for i := range 50 {
		digest = window.Digest(digest, []window.Message{
			said(domain.RoleUser, fmt.Sprintf("How about dish %d?", i)), said(domain.RoleAssistant, "That one is good."),
		}, 60)
	}

	if !strings.HasPrefix(digest, "user: I am allergic to nuts.\n") || !strings.Contains(digest, "dish 49") || window.Tokens(digest) > 60 {
		t.Fatal(digest)
	}
}

func TestAMessageThatCannotFitIsRefusedRatherThanCut(t *testing.T) {
	c := window.Prompt{Messages: []window.Message{{Origin: window.Asked, PromptMessage: domain.PromptMessage{Role: domain.RoleUser, Text: strings.Repeat("word ", 5000)}}}}

	if _, err := window.NewFrame(4000, domain.ModelSettings{}, 1).Fit(c); err == nil {
		t.Fatal("it was accepted")
	}
}

func TestAPromptExceedsJustWhatIsBelowItsSize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := conversation(t)
		c.Messages = c.Messages[:rapid.IntRange(0, len(c.Messages)).Draw(t, "messages")]
		dear := strings.Repeat("1", rapid.IntRange(0, 50).Draw(t, "digits"))
		c.Base.Tools = slices.Repeat([]domain.ToolSpec{{Name: dear, Description: dear, Parameters: domain.JSON(dear)}}, len(dear))
		if size := c.Size(); !c.Exceeds(size-1) || c.Exceeds(size) {
			t.Fatalf("its size is %d", size)
		}
	})
}
