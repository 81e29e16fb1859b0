// Package inputfile reads the files that people type: YAML or JSON, in the shape of a GraphQL input type.
// It takes that shape from the schema, so a new field needs no change here.
package inputfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
	gql "github.com/vektah/gqlparser/v2/ast"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/roost-server/roost/domain/safetext"
)

// Kind is a sort of document, which says so with `kind: <Name>`.
type Kind struct {
	Name string
	// Input names its type in the schema.
	Input string
}

// Reader reads files of some kinds of document.
type Reader struct {
	Schema *gql.Schema
	// Kinds begins with that of a document that names none.
	Kinds []Kind
	// Lookup gives the value of ${VAR}.
	Lookup func(name string) (string, bool)
}

// Document is one value of its kind's input type.
type Document struct {
	Kind string
	// Value is ready to send as a variable. A key that the file lacks is absent, and a null one is nil.
	// The value of a JSON scalar is a domain.JSON, in the order of the file.
	Value map[string]any

	file  string
	lines map[string]int // The keys are paths.
}

// Start returns where the document begins.
func (d Document) Start() (file string, line int) { return d.file, d.lines[""] }

// Problem returns an error that points at the field with this path, or else at the nearest one around it.
func (d Document) Problem(path, message string) error {
	at := path
	for d.lines[at] == 0 && at != "" {
		at = at[:max(0, strings.LastIndexAny(at, ".["))]
	}
	return problem(d.file, d.lines[at], path, message)
}

func problem(file string, line int, path, message string) error {
	if path != "" {
		message = path + ": " + message
	}
	return fmt.Errorf("%s:%d: %s", file, line, message)
}

// Read returns a file's documents, or an error with a line for each of its problems. A list counts as several
// documents, which is the only way that JSON has. No error quotes a value, since it may be a secret.
func (r Reader) Read(file string, in io.Reader) ([]Document, error) {
	text, err := ReadText(file, in, maxFileBytes)
	if err != nil {
		return nil, err
	}
	roots, err := parse(text)
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		line := syntax.GetToken().Position.Line
		return nil, problem(file, line, "", "not valid YAML or JSON: "+cmp.Or(safetext.PastingHint(text, line), syntax.GetMessage()))
	} else if large, ok := errors.AsType[*tooLarge](err); ok {
		return nil, problem(file, large.line, "", large.Error())
	} else if err != nil {
		return nil, fmt.Errorf("%s: not valid YAML or JSON", file)
	}

	c := &converter{Reader: r, file: file, anchors: map[string]ast.Node{}}
	docs := make([]Document, len(roots))
	for i, root := range roots {
		c.lines = map[string]int{"": firstLine(root)}
		docs[i] = c.document(c.resolve(root, ""))
	}
	if len(c.problems) > 0 {
		return nil, errors.Join(c.problems...)
	}
	return docs, nil
}

// ReadText undoes what editors and shells on other systems do: a byte order mark, UTF-16, and line ends.
func ReadText(file string, in io.Reader, maxBytes int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(in, int64(maxBytes)+1))
	if err != nil {
		return "", err
	} else if len(data) > maxBytes {
		return "", fmt.Errorf("%s: is larger than %d MiB: split it", file, maxBytes>>20)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", file, err)
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	for i, line := range strings.Split(text, "\n") {
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return "", problem(file, i+1, "", "this line is not UTF-8 text: save the file as UTF-8")
		}
	}
	return text, nil
}

// parse returns the root of each document that is not empty.
func parse(text string) (roots []ast.Node, err error) {
	if err := checkMarks(text); err != nil {
		return nil, err
	}
	tokens := slices.DeleteFunc(lexer.Tokenize(text), func(t *token.Token) bool { return t.Type == token.CommentType })
	var measure shape
	// The parser silently drops all that follows an empty document, so each one is parsed by itself.
	for len(tokens) > 0 {
		end := slices.IndexFunc(tokens, func(t *token.Token) bool {
			return t.Type == token.DocumentHeaderType || t.Type == token.DocumentEndType
		})
		if end < 0 {
			end = len(tokens)
		}
		if end > 0 && tokens[0].Type != token.DirectiveType {
			if err := measure.check(tokens[:end]); err != nil {
				return nil, err
			}
			file, err := parser.Parse(tokens[:end], 0)
			if err != nil {
				return nil, err
			}
			for _, doc := range file.Docs {
				roots = append(roots, items(doc.Body)...)
			}
		}
		tokens = tokens[min(end+1, len(tokens)):]
	}
	return roots, nil
}

// items returns the members of a list, or else the node as a list of one.
func items(node ast.Node) []ast.Node {
	if list, ok := node.(*ast.SequenceNode); ok {
		return list.Values
	}
	return []ast.Node{node}
}

func firstLine(node ast.Node) int {
	if node == nil || node.GetToken() == nil {
		return 1
	}
	return node.GetToken().Position.Line
}
