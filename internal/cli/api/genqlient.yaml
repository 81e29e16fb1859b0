schema: ../../../schema.graphqls
operations: ["*.graphql"]
generated: generated.go
package: api
optional: pointer
bindings:
  DateTime: {type: time.Time}
  Int64: {type: int64}
  JSON: {type: encoding/json.RawMessage}
  ResourcesInput: &input {type: github.com/roost-server/roost/internal/cli/api.Input}
  MemoryPatch: *input
  AgentPatch: *input
  DatasetInput: {type: github.com/roost-server/roost/domain.DatasetInput}
