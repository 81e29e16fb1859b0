package rig

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// endingBytes is how much of its end tells a paragraph from all the others.
const endingBytes = 40

// plainProse has no code, and no character that JSON would escape, so it is the same in any server's prompt.
var plainProse = regexp.MustCompile(`^[A-Z][A-Za-z0-9 ,.;:'()/_*+-]+\.$`)

// paragraph is 30 to 80 words, and the first sentence of those.
type paragraph struct{ text, sentence string }

func (p paragraph) ending() string { return p.text[len(p.text)-endingBytes:] }

// readProse picks paragraphs from the doc comments of Go's standard library. One version of Go always gives the same.
func readProse(ctx context.Context, count int) ([]paragraph, error) {
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("finding Go's source: %w", err)
	}
	source := filepath.Join(strings.TrimSpace(string(root)), "src")
	comments, err := docComments(source)
	if err != nil {
		return nil, err
	}
	found := paragraphsOf(comments)
	if len(found) < count {
		return nil, fmt.Errorf("%s has %d paragraphs of prose, and %d are needed", source, len(found), count)
	}
	slices.SortFunc(found, func(a, b paragraph) int { // Ordering by a hash draws on all packages.
		x, y := sha256.Sum256([]byte(a.text)), sha256.Sum256([]byte(b.text))
		return bytes.Compare(x[:], y[:])
	})
	return found[:count], nil
}

func docComments(source string) (comments []string, _ error) {
	err := filepath.WalkDir(source+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains([]string{"cmd", "testdata", "vendor"}, entry.Name()):
			return fs.SkipDir
		case filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) { // This visits only the comments that document something.
			if comment, ok := node.(*ast.CommentGroup); ok {
				comments = append(comments, comment.Text())
			}
		}
		return nil
	})
	return comments, err
}

// paragraphsOf leaves out any that begins or ends as an earlier one does.
func paragraphsOf(comments []string) (found []paragraph) {
	withoutLinks := strings.NewReplacer("[", "", "]", "")
	seen := map[string]bool{}
	for block := range strings.SplitSeq(strings.Join(comments, "\n"), "\n\n") {
		words := strings.Fields(withoutLinks.Replace(block))
		indented := strings.Contains("\n"+block, "\n\t") || strings.Contains("\n"+block, "\n ")
		text := strings.Join(words, " ")
		if indented || len(words) < 30 || len(words) > 80 || !plainProse.MatchString(text) {
			continue
		}
		sentence, _, _ := strings.Cut(strings.TrimSuffix(text, "."), ". ")
		p := paragraph{text: text, sentence: sentence + "."}
		if seen[p.sentence] || seen[p.ending()] {
			continue
		}
		seen[p.sentence], seen[p.ending()] = true, true
		found = append(found, p)
	}
	return found
}
