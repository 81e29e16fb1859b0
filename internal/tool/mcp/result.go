package mcp

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/roost-server/roost/domain"
)

func toResult(answer *sdk.CallToolResult) domain.RemoteResult {
	if answer.NeedsInput() {
		return domain.RemoteResult{Body: []byte("The tool asked its client for more input, which Roost cannot give."), Failed: true}
	}
	body := []byte(strings.Join(domain.Map(answer.Content, toText), "\n"))
	// The text usually repeats the structured content, and then has the digits that the SDK's float64 has lost.
	if answer.StructuredContent != nil && !encodes(body, answer.StructuredContent) {
		body = domain.ToJSON(answer.StructuredContent)
	}
	return domain.RemoteResult{Body: body, Failed: answer.IsError}
}

func encodes(text []byte, value any) bool {
	var decoded any
	return json.Unmarshal(text, &decoded) == nil && reflect.DeepEqual(decoded, value)
}

// toText gives what is not text a stand-in, so that the model knows that it was there.
func toText(content sdk.Content) string {
	switch c := content.(type) {
	case *sdk.TextContent:
		return c.Text
	case *sdk.ImageContent:
		return standIn("image", c.MIMEType, c.Data)
	case *sdk.AudioContent:
		return standIn("audio", c.MIMEType, c.Data)
	case *sdk.ResourceLink:
		return fmt.Sprintf("[resource %s: %s]", c.URI, cmp.Or(c.Description, c.Title, c.Name))
	case *sdk.EmbeddedResource:
		if r := c.Resource; r != nil && len(r.Blob) > 0 {
			return standIn("resource "+r.URI, r.MIMEType, r.Blob)
		} else if r != nil {
			return fmt.Sprintf("[resource %s]\n%s", r.URI, r.Text)
		}
	}
	return "[content of an unknown kind, not shown]"
}

func standIn(what, mimeType string, data []byte) string {
	return fmt.Sprintf("[%s: %d bytes of %s, not shown]", what, len(data), cmp.Or(mimeType, "data"))
}
