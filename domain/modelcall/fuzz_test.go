package modelcall

import (
	"slices"
	"strings"
	"testing"
)

// FuzzThinking checks that where the chunks end changes neither the thinking nor the answer, and that a text without a tag
// is all answer.
func FuzzThinking(f *testing.F) {
	f.Add("\n<think>a < b </thin</think> ◁think▷Hm◁/think▷Paris", uint8(1), false)
	f.Add("Hm.\n</think>\n\n`</think>`", uint8(3), true)
	f.Add("[THINK]a[/THINK]{\"a\": \"</think>\"}", uint8(2), false)
	f.Fuzz(func(t *testing.T, raw string, size uint8, wary bool) {
		runes := []rune(raw) // The splitter is given whole characters.
		split := func(size int) (reasoning, text string) {
			var a Answer
			splitter := thinkingSplitter{wary: wary}
			for chunk := range slices.Chunk(runes, size) {
				a.Add(splitter.write("", string(chunk)))
			}
			a.Add(splitter.flush(false))
			return a.Reasoning.String(), a.Text.String()
		}
		reasoning, text := split(len(runes) + 1)
		if gotReasoning, gotText := split(int(size) + 1); gotReasoning != reasoning || gotText != text {
			t.Fatalf("whole it gives %q and %q, and in chunks %q and %q", reasoning, text, gotReasoning, gotText)
		}
		if lower := strings.ToLower(raw); !strings.Contains(lower, "think") && !strings.Contains(lower, "thought") && text != string(runes) {
			t.Fatalf("the answer is %q", text)
		}
	})
}
