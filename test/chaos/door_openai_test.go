package chaos

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain/xslices"
)

// betweenCalls is what both APIs put between the texts of two model calls.
const betweenCalls = "\n\n"

func (r *reader) openAIRequest(url string, body vars) request {
	body["model"], body["stream"] = "a", true
	return request{url: url, key: r.token, body: body, headers: map[string]string{"Idempotency-Key": r.key()}}
}

// identifyBy takes the execution's id out of one of the door's own.
func (r *reader) identifyBy(id string) error {
	digits := strings.TrimPrefix(strings.TrimPrefix(id, "chatcmpl-"), "resp_")
	digits, _, _ = strings.Cut(digits, "_")
	parsed, err := uuid.Parse(digits)
	if err != nil {
		return refusal("UNREADABLE", "the id "+id+" names no execution")
	}
	return r.identify(parsed.String())
}

// askCompletions gets the answer from its start each time.
func (r *reader) askCompletions(ctx context.Context, url string) error {
	var text string
	req := r.openAIRequest(url+"/v1/chat/completions", vars{"messages": []vars{{"role": "user", "content": r.message()}}})
	return req.stream(ctx, func(data string) (bool, error) {
		if data == "[DONE]" {
			r.page.texts = strings.Split(text, betweenCalls)
			return true, nil
		}
		if failure := gjson.Get(data, "error"); failure.Exists() {
			if strings.Contains(failure.Get("message").Str, "is void") {
				return true, errCut
			}
			return true, refusal(failure.Get("code").Str, failure.Get("message").Str)
		}
		text += gjson.Get(data, "choices.0.delta.content").Str
		texts := strings.Split(text, betweenCalls)
		r.page.show(texts[len(texts)-1])
		r.page.cut = gjson.Get(data, "choices.0.finish_reason").Str == "length"
		return false, r.identifyBy(gjson.Get(data, "id").Str)
	})
}

// item is a message of a response.
type item struct{ id, text string }

// askResponses resumes by the events' numbers.
func (r *reader) askResponses(ctx context.Context, url string) error {
	req := r.openAIRequest(url+"/v1/responses", vars{"input": r.message(), "background": true})
	if r.responseID != "" {
		req = request{url: fmt.Sprintf("%s/v1/responses/%s?stream=true&starting_after=%d", url, r.responseID, r.next-1), key: r.token}
	}
	return req.stream(ctx, func(data string) (bool, error) {
		event := gjson.Parse(data)
		if event.Get("type").Str == "error" {
			return true, refusal(event.Get("code").Str, event.Get("message").Str)
		}
		if number := int(event.Get("sequence_number").Int()); number != r.next {
			return true, refusal("GAP", broke(sameEvents, fmt.Errorf("event %d came in place of %d", number, r.next)).Error())
		}
		r.next++
		return r.takeResponseEvent(event)
	})
}

func (r *reader) takeResponseEvent(event gjson.Result) (last bool, _ error) {
	switch kind := event.Get("type").Str; kind {
	case "response.created":
		r.responseID = event.Get("response.id").Str
		return false, r.identifyBy(r.responseID)
	case "response.output_item.added":
		r.items = append(r.items, &item{id: event.Get("item.id").Str})
	case "response.output_text.delta":
		for _, it := range xslices.Filter(r.items, func(it *item) bool { return it.id == event.Get("item_id").Str }) {
			it.text += event.Get("delta").Str
			r.page.show(strings.TrimSuffix(it.text, betweenCalls))
		}
	case "response.output_item.done":
		if event.Get("item.content.0.text").Str == "" {
			r.items = slices.DeleteFunc(r.items, func(it *item) bool { return it.id == event.Get("item.id").Str })
		}
	case "response.completed", "response.incomplete":
		joined := xslices.Map(r.items, func(it *item) string { return it.text })
		r.page.texts, r.page.cut = strings.Split(strings.Join(joined, ""), betweenCalls), kind == "response.incomplete"
		whole := xslices.Map(event.Get("response.output.#.content.0.text").Array(), gjson.Result.String)
		if strings.Join(whole, "") != strings.Join(joined, "") {
			return true, refusal("TORN", broke(sameEvents, errors.New("its deltas do not add up to "+event.Raw)).Error())
		}
		return true, nil
	}
	return false, nil
}
