package cli

import (
	"net/netip"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/spf13/pflag"
)

func TestOriginsAreKeptAsBrowsersSendThem(t *testing.T) {
	t.Parallel()
	var got []string
	err := origins(&got).Set("HTTPS://App.Example.com:443/, http://[::1]:* localhost:3000,*")
	if want := []string{"https://app.example.com", "http://[::1]:*", "http://localhost:3000", "https://localhost:3000", "*"}; !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	for _, bad := range []string{"https://example.com/app", "https://*example.com", "https://", "https://me@example.com"} {
		if origins(&got).Set(bad) == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}

// readsBack checks that a value which takes the text writes it in a form that means the same.
func readsBack[T any](t *testing.T, text string, value func(*T) pflag.Value) (first T) {
	var second T
	if v := value(&first); v.Set(text) == nil {
		if err := value(&second).Set(v.String()); err != nil || !reflect.DeepEqual(first, second) {
			t.Errorf("%q is %v, and is written %q, which is %v (%v)", text, first, v, second, err)
		}
	}
	return first
}

func FuzzValues(f *testing.F) {
	for _, seed := range []string{
		"0", "1.5 gib", "1e3kB", "NaN", "-1", "1h30m", "0.5d", "1500us", "9007199254740993", "10.0.0.1/8, ::1", "https://*.a.example:443/",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		bytes := readsBack(t, text, func(n *int64) pflag.Value { return size(n, 0) })
		span := readsBack(t, text, func(d *time.Duration) pflag.Value { return duration(d, 0) })
		n := readsBack(t, text, func(n *int) pflag.Value { return between(n, 0, 9) })
		if bytes < 0 || span < 0 || n < 0 || n > 9 {
			t.Errorf("%q is out of bounds as %d, %s or %d", text, bytes, span, n)
		}
		readsBack(t, text, func(all *[]netip.Prefix) pflag.Value { return networks(all) })
		readsBack(t, text, origins)
		readsBack(t, text, address)
	})
}
