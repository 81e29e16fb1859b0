package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/roost-server/roost/domain/rawjson"
)

func TestReport(t *testing.T) {
	// Half of the prompts need the strong model, and only a word tells which. All are equally long.
	var file []byte
	for i := range 100 {
		for _, r := range []row{{fmt.Sprintf("About taxes %03d", i), false, true}, {fmt.Sprintf("About birds %03d", i), true, true}} {
			line := append(rawjson.Encode(r), '\n')
			file = append(append(file, line...), line...)
		}
	}
	path := filepath.Join(t.TempDir(), "rows.jsonl")
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := run(t.Context(), &out, options{data: path, heldOut: true, pairs: 100, draws: 1}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"input saved at 95% accuracy 10.0% 10.0% 10.0% 10.0% 55.0%", "cost alike 50.0% 50.0% 50.0% 50.0% 25.0%"} {
		if !strings.Contains(strings.Join(strings.Fields(out.String()), " "), want) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
	for _, pairs := range []int{10, 200} {
		if run(t.Context(), &out, options{data: path, pairs: pairs, draws: 1}) == nil {
			t.Errorf("%d pairs are too few to learn from or leave nothing to measure, yet were reported", pairs)
		}
	}
}
