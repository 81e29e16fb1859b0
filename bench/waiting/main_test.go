package main

import (
	"io"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestASmallRunReportsBothStates(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), &out, io.Discard, options{waiting: 3, samples: 2, idle: time.Millisecond}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`await a decision +0 +3\n`, `Goroutines +[1-9]\d* +[1-9]`, `p99, ms +[\d.]*[1-9]`} {
		if !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}
