package agents

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/tools"
)

var legalName = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,63}$`)

// secrets are config.apiKeys. A null among them decodes to the empty string.
type secrets = domain.Optional[map[string]string]

// input is an AgentInput: a spec, and beside it what belongs to no version.
type input struct {
	Name string `json:"name"`
	domain.AgentSpec
	Config struct {
		domain.AgentConfig
		APIKeys secrets `json:"apiKeys"`
	} `json:"config"`
	Connections []connectionInput `json:"connections"`
}

// spec returns the part that a version freezes, written so that equal specs are equal JSON. The order of a schema
// is part of the spec.
func (in *input) spec() *domain.AgentSpec {
	spec := in.AgentSpec
	spec.ModelID, spec.Config = cmp.Or(spec.ModelID, domain.AutoModel), in.Config.AgentConfig
	c := &spec.Config
	c.Settings, c.Memory.Filter.Metadata = rawjson.Canonical(c.Settings), rawjson.Canonical(c.Memory.Filter.Metadata)
	c.InputSchema, c.OutputSchema = rawjson.Compact(c.InputSchema), rawjson.Compact(c.OutputSchema)
	if slices.Equal(c.Recovery.Listed, domain.Recovery{}.Strategies()) {
		c.Recovery.Listed = nil // The API reads the two back alike.
	}
	for i := range c.Tools {
		tools.Normalize(&c.Tools[i])
	}
	for _, hooks := range [][]domain.Hook{c.Hooks.OnStart, c.Hooks.OnStop} {
		for i := range hooks {
			hooks[i].Arguments = rawjson.Canonical(hooks[i].Arguments)
		}
	}
	// A round trip drops what is empty, as storage will.
	var stored domain.AgentSpec
	domain.Decode(rawjson.Encode(spec), &stored)
	return &stored
}

func (s *Service) readInput(document domain.JSON, workflow bool) (*input, error) {
	var in input
	if p := domain.Decode(document, &in); p != nil {
		return nil, p.Err()
	}
	p := s.checkInput(&in, workflow)
	p.Nest("name", CheckName(in.Name))
	domain.Each(&p, "connections", in.Connections, func(c connectionInput) string { return c.Name }, checkConnection)
	return &in, p.Err()
}

func (s *Service) readPatch(a *domain.Agent, patch domain.JSON) (*input, error) {
	var in input
	if p := domain.Decode(rawjson.MergePatch(rawjson.Encode(a.Latest()), patch), &in); p != nil {
		return nil, p.Err()
	}
	// Merging drops the nulls that clear secrets, so those are read from the patch itself. It has just decoded.
	var given struct{ Config struct{ APIKeys secrets } }
	_ = json.Unmarshal(patch, &given)
	in.Config.APIKeys = given.Config.APIKeys
	return &in, s.checkInput(&in, false).Err()
}

func (s *Service) readWholeDraft(_ *domain.Agent, document domain.JSON) (*input, error) {
	var in input
	if p := domain.Decode(document, &in); p != nil {
		return nil, p.Err()
	}
	return &in, s.checkInput(&in, false).Err()
}

// CheckName returns what is wrong with the name of an agent or a workflow.
func CheckName(name string) (p domain.Problems) {
	if !legalName.MatchString(name) || domain.IsID(name) {
		p.Add("", "must be 1 to 64 lower-case letters, digits and hyphens, must not begin with a hyphen, and must not look like an id")
	}
	return p
}

func (s *Service) checkInput(in *input, workflow bool) domain.Problems {
	p := checkSpec(in.spec(), s.Limits)
	if workflow {
		p = append(p, checkWorkflow(in.spec())...)
	} else if in.Steps != nil || in.Output != "" {
		p.Add("steps", "and output are a workflow's, not an agent's")
	}
	providers := s.Router.ProviderNames()
	for name, secret := range in.Config.APIKeys.Value {
		used := slices.ContainsFunc(in.Config.Tools, func(t domain.Tool) bool { return slices.Contains(tools.Secrets(&t), name) })
		if secret != "" && !used && !slices.Contains(providers, name) {
			p.Add("config.apiKeys."+name, "is in no tool's headers, and names none of the server's providers, which are: %s", strings.Join(providers, ", "))
		}
		p.Nest("config.apiKeys."+name, checkSecret(secret))
	}
	return p
}

// checkSecret returns what is wrong with a secret, without quoting it.
func checkSecret(secret string) (p domain.Problems) {
	p.Text("", secret, 16<<10)
	if tools.HasControl(secret) {
		p.Add("", "holds a line break or another control character, which cannot go in a header")
	}
	return p
}
