package cli

import (
	"errors"
	"fmt"
	"math"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"
)

// value is a pflag.Value of any type. The error of parse completes a sentence that begins with the setting's name.
type value[T any] struct {
	into   *T
	kind   string
	parse  func(string) (T, error)
	format func(T) string
}

func (v value[T]) Type() string   { return v.kind }
func (v value[T]) String() string { return v.format(*v.into) }

func (v value[T]) Set(text string) error {
	parsed, err := v.parse(text)
	if err == nil {
		*v.into = parsed
	}
	return err
}

func same(s string) string { return s }

// text accepts anything. A secret is a text that is checked later, because pflag prints a value that it refuses.
func text(into *string) pflag.Value {
	return value[string]{into, "string", func(s string) (string, error) { return s, nil }, same}
}

func oneOf(into *string, choices ...string) pflag.Value {
	return value[string]{into, strings.Join(choices, "|"), func(s string) (string, error) {
		s = strings.ToLower(s)
		if !slices.Contains(choices, s) {
			return "", fmt.Errorf("must be one of %s", strings.Join(choices, ", "))
		}
		return s, nil
	}, same}
}

func address(into *string) pflag.Value {
	return value[string]{into, "host:port", func(s string) (string, error) {
		_, port, _ := net.SplitHostPort(s)
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return "", errors.New("must be a host and port, such as 127.0.0.1:8080, or :8080 for every interface")
		}
		return s, nil
	}, same}
}

func count(into *int, least int) pflag.Value {
	return wholeNumber(into, least, math.MaxInt, fmt.Errorf("must be a whole number, %d or more", least))
}

func between(into *int, least, most int) pflag.Value {
	return wholeNumber(into, least, most, fmt.Errorf("must be a whole number from %d to %d", least, most))
}

func wholeNumber(into *int, least, most int, refusal error) pflag.Value {
	return value[int]{into, "int", func(s string) (int, error) {
		n, err := strconv.Atoi(s)
		if err != nil || n < least || n > most {
			return 0, refusal
		}
		return n, nil
	}, strconv.Itoa}
}

// fraction reads a number from 0 to 1, or a percentage.
func fraction(into **float64) pflag.Value {
	return value[*float64]{into, "fraction", parseFraction, formatOptional[float64]}
}

func parseFraction(s string) (*float64, error) {
	digits, isPercentage := strings.CutSuffix(s, "%")
	if isPercentage {
		digits += "e-2" // Dividing would round twice, and make 7% more than 7 in 100.
	}
	n, err := strconv.ParseFloat(digits, 64)
	if err != nil || !(n >= 0 && n <= 1) {
		return nil, errors.New("must be from 0 to 1, such as 0.25, or a percentage such as 25%")
	}
	return &n, nil
}

func usd(into **float64) pflag.Value {
	return value[*float64]{into, "usd", func(s string) (*float64, error) {
		n, err := strconv.ParseFloat(strings.TrimPrefix(s, "$"), 64)
		if err != nil || !(n >= 0 && n < math.MaxFloat64) {
			return nil, errors.New("must be a number of dollars, such as 0.50")
		}
		return &n, nil
	}, formatOptional[float64]}
}

// moment reads a time, a UTC date, or how long ago something was.
func moment(into **time.Time) pflag.Value {
	return value[*time.Time]{into, "time", func(s string) (*time.Time, error) {
		for _, layout := range []string{time.RFC3339, time.DateOnly} {
			if at, err := time.Parse(layout, s); err == nil {
				return &at, nil
			}
		}
		var ago time.Duration
		if duration(&ago, 0).Set(s) != nil {
			return nil, errors.New("must be a date such as 2025-04-03, a time such as 2025-04-03T14:30:00Z, or how long ago, such as 12h or 7d")
		}
		return new(time.Now().Add(-ago)), nil
	}, formatOptional[time.Time]}
}

type unit struct {
	name string
	size int64
}

// inUnits writes n in the first of the units that divides it.
func inUnits(n int64, units []unit) string {
	for _, u := range units {
		if n != 0 && n%u.size == 0 {
			return fmt.Sprint(n/u.size, u.name)
		}
	}
	return fmt.Sprint(n)
}

// fromUnits reads a number that is followed by one of the units, in any letter case.
func fromUnits(s string, units []unit) (int64, bool) {
	for _, u := range units {
		digits, ok := strings.CutSuffix(strings.ToLower(s), strings.ToLower(u.name))
		n, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
		n *= float64(u.size)
		if ok && err == nil && n >= 0 && n < math.MaxInt64 {
			return int64(n), true
		}
	}
	return 0, false
}

var sizeUnits = []unit{{"GiB", 1 << 30}, {"MiB", 1 << 20}, {"KiB", 1 << 10}, {"", 1}, {"GB", 1e9}, {"MB", 1e6}, {"kB", 1e3}, {"B", 1}}

func size[T int | int64](into *T, least T) pflag.Value {
	format := func(n T) string { return inUnits(int64(n), sizeUnits) }
	return value[T]{into, "size", func(s string) (T, error) {
		n, ok := fromUnits(s, sizeUnits)
		if !ok || T(n) < least {
			return 0, fmt.Errorf("must be a size such as 65536, 512KiB or 16MiB, and %s or more", format(least))
		}
		return T(n), nil
	}, format}
}

var timeUnits = []unit{
	{"d", int64(24 * time.Hour)}, {"h", int64(time.Hour)}, {"m", int64(time.Minute)}, {"s", int64(time.Second)},
	{"ms", int64(time.Millisecond)}, {"ns", 1},
}

// duration is Go's, with days too.
func duration(into *time.Duration, least time.Duration) pflag.Value {
	format := func(d time.Duration) string { return inUnits(int64(d), timeUnits) }
	return value[time.Duration]{into, "duration", func(s string) (time.Duration, error) {
		d, err := time.ParseDuration(s)
		if n, ok := fromUnits(s, timeUnits); ok && err != nil {
			d, err = time.Duration(n), nil
		}
		if err != nil || d < least {
			return 0, fmt.Errorf("must be a duration such as 30s, 10m, 12h or 90d, and %s or more", format(least))
		}
		return d, nil
	}, format}
}

func listItems(s string) []string { return strings.Fields(strings.ReplaceAll(s, ",", " ")) }

// networks reads a list of CIDRs or single addresses, and adds to those given before.
func networks(into *[]netip.Prefix) pflag.Value {
	parse := func(s string) ([]netip.Prefix, error) {
		all := slices.Clone(*into)
		for _, item := range listItems(s) {
			prefix, err := netip.ParsePrefix(item)
			if addr, addrErr := netip.ParseAddr(item); addrErr == nil {
				prefix, err = addr.Prefix(addr.BitLen())
			}
			if err != nil {
				return nil, fmt.Errorf("must list networks such as 10.0.0.0/8,192.168.1.7, and %q is not one", item)
			}
			all = append(all, prefix.Masked())
		}
		return all, nil
	}
	return value[[]netip.Prefix]{into, "cidrs", parse, func(all []netip.Prefix) string {
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(all), "[]"), " ", ",")
	}}
}

var (
	originForm  = regexp.MustCompile(`^(\*|([a-z][a-z\d+.-]*://)?((\*\.)?[\w.-]+|\[[\da-f:]+\])(:(\d+|\*))?)$`)
	defaultPort = regexp.MustCompile(`^(http://.*):80$|^(https://.*):443$`)
)

// origins reads a list of web origins, in the form in which browsers send them, and adds to those given before.
func origins(into *[]string) pflag.Value {
	return value[[]string]{into, "origins", func(s string) ([]string, error) {
		all := slices.Clone(*into)
		for _, item := range listItems(s) {
			origin := strings.TrimSuffix(strings.ToLower(item), "/")
			if !originForm.MatchString(origin) {
				return nil, fmt.Errorf("must list origins such as https://*.example.com,http://localhost:3000, and %q is not one", item)
			}
			schemes := []string{"http://", "https://"} // A bare host stands for both schemes.
			if origin == "*" || strings.Contains(origin, "://") {
				schemes = []string{""}
			}
			for _, scheme := range schemes {
				all = append(all, defaultPort.ReplaceAllString(scheme+origin, "$1$2"))
			}
		}
		return all, nil
	}, func(all []string) string { return strings.Join(all, ",") }}
}
