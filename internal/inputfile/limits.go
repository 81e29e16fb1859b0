package inputfile

import (
	"fmt"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"github.com/roost-server/roost/domain"
)

const (
	maxFileBytes = 4 << 20
	// maxMarks bounds the tokens before the lexer has made them, at some hundred bytes each.
	maxMarks = 500_000
	// The parser's time grows with the square of a mapping's keys, and of the depth.
	maxKeys  = 10_000
	maxDepth = domain.MaxNesting

	maxProblems = 50

	// budget bounds a file's values in bytes, as they are with every alias written out.
	budget   = 64 << 20
	nodeCost = 100
)

// tooLarge is a limit that was passed at a line.
type tooLarge struct {
	error
	line int
}

func checkMarks(text string) error {
	marks, line := 0, 1
	for _, c := range text {
		if c == '\n' {
			line++
		}
		if strings.ContainsRune("\n,:-?&*![]{}", c) {
			marks++
		}
		if marks > maxMarks {
			return &tooLarge{fmt.Errorf("has more than %d lines and punctuation marks: split it", maxMarks), line}
		}
	}
	return nil
}

// checkShape measures one document.
func checkShape(tokens token.Tokens) error {
	var flow, keys int
	var block []int // the columns of the lists and mappings that are open
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			flow++
		case token.SequenceEndType, token.MappingEndType:
			flow--
		case token.MappingValueType:
			keys++
		case token.SequenceEntryType, token.MappingKeyType:
			for len(block) > 0 && block[len(block)-1] >= t.Position.Column {
				block = block[:len(block)-1]
			}
			block = append(block, t.Position.Column)
		}
		if flow+len(block) > maxDepth {
			return &tooLarge{fmt.Errorf("nests more than %d deep", maxDepth), t.Position.Line}
		} else if keys > maxKeys {
			return &tooLarge{fmt.Errorf("one document has more than %d keys: split it", maxKeys), t.Position.Line}
		}
	}
	return nil
}

// spend reports whether the budget allows for a node. An alias that multiplies or refers to itself uses it up.
func (c *converter) spend(node ast.Node, cost int) bool {
	if c.spent <= budget && c.spent+cost > budget {
		c.problems = []error{problem(c.file, firstLine(node), "", "is too large once its aliases are written out, or an alias refers to itself")}
	}
	c.spent += cost
	return c.spent <= budget
}
