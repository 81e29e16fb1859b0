package sdk

import (
	"bufio"
	"fmt"
	"strings"
	"testing"
)

// FuzzReadMessage checks that whatever came before it, an event is read whole or not at all.
func FuzzReadMessage(f *testing.F) {
	f.Add(":\n\nevent: next\ndata: {", `{"data":"event: complete"}`, true, uint8(0))
	f.Add("", "x", false, uint8(1))
	f.Fuzz(func(t *testing.T, before, data string, crlf bool, lost uint8) {
		if strings.ContainsAny(data, "\r\n") {
			return // the server writes JSON on one line
		}
		event := fmt.Sprintf("event: mine\n: a comment\ndata:%s\n\n", data)
		if crlf {
			event = strings.ReplaceAll(event, "\n", "\r\n")
		}
		stream := strings.ReplaceAll(before, "mine", "other") + "\n\n" + event[:max(0, len(event)-int(lost))]
		var name string
		var got []byte
		for lines := bufio.NewReader(strings.NewReader(stream)); ; {
			nextName, nextData, err := readMessage(lines)
			if err != nil {
				break
			}
			name, got = nextName, nextData
		}
		if arrived := name == "mine"; arrived != (lost == 0) || arrived && string(got) != data {
			t.Errorf("the last event is %q, with %q", name, got)
		}
	})
}
