package safehttp

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/workmem"
)

var _ domain.Web = (*Clients)(nil)

// decodingCopies is how many copies of an answer it takes to put right its encoding and its escapes, and to redact it.
const decodingCopies = 5

// Do implements domain.Web.
func (c *Clients) Do(ctx context.Context, to domain.Target, req domain.WebRequest) (domain.WebResponse, error) {
	secrets := SecretsOf(to)
	res, err := c.exchange(ctx, to, req, secrets)
	if err != nil {
		return domain.WebResponse{}, secrets.RedactError(err)
	}
	return res, nil
}

func (c *Clients) exchange(ctx context.Context, to domain.Target, req domain.WebRequest, secrets Secrets) (res domain.WebResponse, _ error) {
	out, err := newRequest(ctx, to.Endpoint, req)
	if err != nil {
		return res, fmt.Errorf("%w: %w", domain.ErrBadWebRequest, err)
	}
	resp, body, err := c.Read(to, out) //nolint:bodyclose // Read has closed it.
	if err != nil {
		return res, err
	}
	release, err := workmem.Reserve(ctx, decodingCopies*int64(len(body)))
	if err != nil {
		return res, err
	}
	defer release()
	return domain.WebResponse{
		Status: resp.StatusCode, Challenge: ChallengeOf(resp),
		Body: []byte(secrets.Redact(string(asText(resp.Header, body)))), Files: secrets.RedactFiles(asFiles(resp, body)),
	}, nil
}

// Read makes a request with For, and returns the answer with all its body. It removes no secret from that or from an error.
func (c *Clients) Read(to domain.Target, out *http.Request) (*http.Response, []byte, error) {
	return c.readUpTo(to, out, c.MaxResponseBytes)
}

func (c *Clients) readUpTo(to domain.Target, out *http.Request, maxBytes int64) (*http.Response, []byte, error) {
	resp, err := c.For(to).Do(out)
	if err != nil {
		return nil, nil, fmt.Errorf("no answer from %s: %w", out.URL.Host, WithoutURL(err))
	}
	defer resp.Body.Close()
	most := maxBytes + 1
	if resp.ContentLength >= 0 {
		most = min(most, resp.ContentLength+1)
	}
	body, err := workmem.ReadAll(out.Context(), resp.Body, most)
	if err != nil {
		return nil, nil, fmt.Errorf("the answer from %s broke off: %w", out.URL.Host, err)
	}
	if int64(len(body)) > maxBytes {
		return nil, nil, fmt.Errorf("%w: the answer from %s is over the limit of %d bytes",
			domain.ErrBadWebRequest, out.URL.Host, maxBytes)
	}
	return resp, body, nil
}

// WithoutURL returns the cause of a client's error without the URL, whose query may hold a secret.
func WithoutURL(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	}
	return err
}

func newRequest(ctx context.Context, endpoint string, req domain.WebRequest) (*http.Request, error) {
	address, err := joinPath(endpoint, req.Path)
	if err != nil {
		return nil, err
	}
	out, err := http.NewRequestWithContext(ctx, req.Method, address, bytes.NewReader(req.Body))
	if err != nil {
		return nil, WithoutURL(err)
	}
	if len(req.Body) > 0 {
		out.Header.Set("Content-Type", "application/json")
	}
	if req.IdempotencyKey != "" {
		out.Header.Set("Idempotency-Key", req.IdempotencyKey)
	}
	return out, nil
}

// joinPath joins an endpoint and an escaped path. It sets only the path and the query, so the host cannot change.
func joinPath(endpoint, pathAndQuery string) (string, error) {
	u, err := url.Parse(endpoint)
	if err != nil {
		return "", fmt.Errorf("the endpoint is not a URL: %w", WithoutURL(err))
	}
	escaped, query, _ := strings.Cut(pathAndQuery, "?")
	path, err := url.PathUnescape(escaped)
	if err != nil {
		return "", fmt.Errorf("the path %q is badly escaped: %w", escaped, err)
	}
	if escapesBase(path) {
		return "", fmt.Errorf("the path %q leads out of the connection's endpoint", escaped)
	}
	if escaped != "" {
		u.RawPath = strings.TrimRight(u.EscapedPath(), "/") + "/" + strings.TrimPrefix(escaped, "/")
		u.Path, _ = url.PathUnescape(u.RawPath) // Both parts have been parsed.
	}
	u.RawQuery = strings.Trim(u.RawQuery+"&"+query, "&")
	return u.String(), nil
}

// escapesBase reports whether a path leads above its endpoint. It reads the path as the most lenient server would:
// decoded, with \ for /, and without ;parameters.
func escapesBase(path string) bool {
	for segment := range strings.SplitSeq(strings.ReplaceAll(path, `\`, "/"), "/") {
		if name, _, _ := strings.Cut(segment, ";"); name == ".." {
			return true
		}
	}
	return false
}
