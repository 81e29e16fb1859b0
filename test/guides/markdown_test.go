package guides

import (
	"fmt"
	"regexp"
	"strings"
)

// block is a fenced block of a guide.
type block struct {
	line           int
	language, text string
	// file is the name that ends the paragraph before it, as in "Save this as `a.yaml`:".
	file string
}

var fileName = regexp.MustCompile("`([\\w./-]+)`( back)?:$")

// readBlocks refuses code that is not in a plain fence, since no test would run it.
func readBlocks(markdown string) (blocks []block, _ error) {
	var open *block
	var lead string
	for i, line := range strings.Split(markdown, "\n") {
		trimmed := strings.TrimSpace(line)
		switch {
		case open != nil && line == "```":
			blocks = append(blocks, *open)
			open, lead = nil, ""
		case open != nil:
			open.text += line + "\n"
		case strings.HasPrefix(line, "```"):
			open = &block{line: i + 1, language: line[3:]}
			if named := fileName.FindStringSubmatch(lead); named != nil {
				open.file = named[1]
			}
		case strings.Contains(line, "```"), strings.HasPrefix(trimmed, "~~~"), strings.HasPrefix(line, "    "), strings.HasPrefix(line, "\t"):
			return nil, fmt.Errorf("line %d: put code in a fence of backticks at the start of a line", i+1)
		case trimmed != "":
			lead = trimmed
		}
	}
	if open != nil {
		return nil, fmt.Errorf("line %d: the block has no end", open.line)
	}
	return blocks, nil
}

// command is a command of a console block, with the output that is shown for it.
type command struct{ line, shown string }

func readCommands(text string) (commands []command, _ error) {
	for line := range strings.Lines(text) {
		last := len(commands) - 1
		switch {
		case strings.HasPrefix(line, "$ "):
			commands = append(commands, command{line: line[2:]})
		case last < 0:
			return nil, fmt.Errorf("%q comes before any command", line)
		case strings.HasSuffix(commands[last].line, "\\\n"):
			commands[last].line += line
		default:
			commands[last].shown += line
		}
	}
	return commands, nil
}

// applyDiff replaces the lines of a diff that begin with - by those that begin with +.
func applyDiff(content, diff string) (string, error) {
	sides := map[byte]string{}
	for line := range strings.Lines(diff) {
		sides[line[0]] += line[1:]
	}
	if len(sides) != 2 || sides['+'] == "" || strings.Count(content, sides['-']) != 1 {
		return "", fmt.Errorf("a diff must have only - and + lines, and the file must have this once:\n%s", sides['-'])
	}
	return strings.Replace(content, sides['-'], sides['+'], 1), nil
}
