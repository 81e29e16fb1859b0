// Package mark reads and numbers the marks, such as [S1], with which an answer names the passages that it uses.
// The letter tells them from an array's index, and from the references that a passage has of its own.
package mark

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Mark is one use of a number in a text.
type Mark struct {
	Number int
	// Start and End are the offsets of its brackets, in bytes. The numbers of [S1, S2] share them.
	Start, End int
}

// Format writes a mark as a model is asked to.
func Format(number int) string { return "[S" + strconv.Itoa(number) + "]" }

var (
	// Models also group marks, add a page to them, escape them for Markdown and use their script's brackets.
	brackets = regexp.MustCompile(`\\?[\[【［]\^?S[1-9]\d{0,8}(?:[,;:，、 ][^\[\]【】［］\n\\]{0,100})?\\?[\]】］]`)
	number   = regexp.MustCompile(`\bS([1-9]\d{0,8})\b`)
	// code is a fenced block, which may have been cut short, or a span within a line.
	code = regexp.MustCompile("(?s)```.*?(?:```|$)|~~~.*?~~~|``[^\n]*?``|`[^`\n]*`")
)

// Find returns the marks of a text in order, but for those in its code.
func Find(text string) (marks []Mark) {
	if !mayHold(text) {
		return nil
	}
	prose := code.ReplaceAllStringFunc(text, func(span string) string { return strings.Repeat("\n", len(span)) })
	for _, at := range brackets.FindAllStringIndex(prose, -1) {
		for _, digits := range number.FindAllStringSubmatch(prose[at[0]:at[1]], -1) {
			n, _ := strconv.Atoi(digits[1]) // Nine digits always fit.
			marks = append(marks, Mark{Number: n, Start: at[0], End: at[1]})
		}
	}
	return marks
}

// mayHold spares most texts the regular expressions.
func mayHold(text string) bool {
	return slices.ContainsFunc([]string{"[S", "^S", "【S", "［S"}, func(start string) bool { return strings.Contains(text, start) })
}

// Numbers returns the different numbers of a text's marks, in the order of their first use.
func Numbers(text string) (numbers []int) {
	seen := map[int]bool{}
	for _, m := range Find(text) {
		if !seen[m.Number] {
			numbers = append(numbers, m.Number)
		}
		seen[m.Number] = true
	}
	return numbers
}

// Strip returns a text without its marks, which mean nothing outside their conversation.
func Strip(text string) string {
	var kept strings.Builder
	end := 0
	for _, m := range Find(text) {
		if m.Start >= end {
			kept.WriteString(strings.TrimRight(text[end:m.Start], " "))
			end = m.End
		}
	}
	return kept.String() + text[end:]
}

// Counter hands out numbers that are not taken. It is safe for concurrent use, and its zero value is ready.
type Counter struct {
	mu    sync.Mutex
	taken map[int]bool
	last  int
}

// Avoid keeps these numbers from being handed out.
func (c *Counter) Avoid(numbers ...int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.taken == nil {
		c.taken = map[int]bool{}
	}
	for _, n := range numbers {
		c.taken[n] = true
	}
}

// Next returns the lowest number that is free, and takes it.
func (c *Counter) Next() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.last++
	for c.taken[c.last] {
		c.last++
	}
	return c.last
}
