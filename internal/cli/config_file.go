package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/inputfile"
	"github.com/roost-server/roost/internal/manifest"
)

const defaultConfigFile = "roost.yaml"

var configShape = &ast.Definition{Kind: ast.InputObject, Name: "ServerInput", Fields: ast.FieldList{
	{Name: "providers", Type: listOf("ApiConnectionInput")},
	{Name: "mcpServers", Type: listOf(mcpServerShape.Name)},
}}

func listOf(name string) *ast.Type { return ast.ListType(ast.NonNullNamedType(name, nil), nil) }

// configure gives the node its providers and MCP servers.
func (n *node) configure(sys System, ollamaHost string) (err error) {
	docs, err := readConfigFile(sys, n.configFile)
	problems := []error{err}
	for _, doc := range docs {
		problems = append(problems, n.addDocument(doc))
	}
	if err := errors.Join(problems...); err != nil {
		return exit{err, exitUsage}
	}
	n.Providers, err = withUsualProviders(sys, n.Providers, ollamaHost)
	return err
}

func readConfigFile(sys System, file string) ([]inputfile.Document, error) {
	data, err := os.ReadFile(cmp.Or(file, defaultConfigFile))
	if file == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, badSetting("config", "cannot be read: %v", err)
	}
	types := maps.Clone(manifest.Schema().Types)
	types[mcpServerShape.Name] = mcpServerShape
	types[configShape.Name] = configShape
	reader := inputfile.Reader{Schema: &ast.Schema{Types: types}, Kinds: []inputfile.Kind{{Name: "server", Input: configShape.Name}}, Lookup: sys.LookupEnv}
	return reader.Read(cmp.Or(file, defaultConfigFile), data)
}

func (n *node) addDocument(doc inputfile.Document) error {
	var config struct {
		Providers  []domain.ServerProvider
		MCPServers []mcpServer
	}
	err := json.Unmarshal(domain.ToJSON(doc.Value), &config)
	var problems domain.Problems
	for i, p := range config.Providers {
		problems.Nest(fmt.Sprintf("providers[%d]", i), checkProvider(p, n.Providers))
		n.Providers = append(n.Providers, p)
	}
	for i, given := range config.MCPServers {
		server, wrong := given.check(n.MCPServers)
		problems.Nest(fmt.Sprintf("mcpServers[%d]", i), wrong)
		n.MCPServers = append(n.MCPServers, server)
	}
	return errors.Join(append(domain.Map(problems, func(f domain.FieldError) error { return doc.Problem(f.Path, f.Message) }), err)...)
}
