package docs

import (
	"regexp"
	"testing"

	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"
	"github.com/vektah/gqlparser/v2/validator"
)

var graphQLExample = regexp.MustCompile("(?s)```graphql\n(.*?)```")

func TestEveryGraphQLExampleFitsTheSchema(t *testing.T) {
	t.Parallel()
	schema := gqlparser.MustLoadSchema(&ast.Source{Input: read(t, "schema.graphqls")})
	for _, name := range files(t, ".md") {
		for _, example := range graphQLExample.FindAllStringSubmatch(read(t, name), -1) {
			document, err := parser.ParseQuery(&ast.Source{Name: name, Input: example[1]})
			if err != nil {
				t.Errorf("%v, in:\n%s", err, example[1])
				continue
			}
			// An example may show several operations without names, which are sent one at a time.
			for _, operation := range document.Operations {
				alone := &ast.QueryDocument{Operations: ast.OperationList{operation}, Fragments: document.Fragments}
				for _, problem := range validator.ValidateWithRules(schema, alone, nil) {
					t.Errorf("%v, in:\n%s", problem, example[1])
				}
			}
		}
	}
}
