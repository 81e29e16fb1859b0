package documents

import (
	"context"
	"errors"
	"fmt"
	"mime"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/domain/files"
)

const (
	maxPageBytes = 20 << 20
	// maxSyncBytes and maxSitemaps bound one sync.
	maxSyncBytes = 1 << 30
	maxSitemaps  = 100
	fetchTimeout = 30 * time.Second
	// maxEntryBytes is twice the protocol's limit on an address. A packed sitemap could otherwise fill the node's memory.
	maxEntryBytes = 4096
)

var (
	errGone         = errors.New("the site says that it is gone")
	errTooManyBytes = fmt.Errorf("the pages have more than %d MiB in all", maxSyncBytes>>20)
)

// site fetches what a web source names, within the bounds of one sync. It keeps to the web source's own host.
type site struct {
	source *domain.WebSource
	fetch  domain.WebPageFetcher
	host   string
	bytes  int
	// single is the answer of a web source that is no sitemap.
	single *domain.WebPage
	// skipped says which of a sitemap's entries are left out.
	skipped []error
}

func newSite(w *domain.WebSource, fetch domain.WebPageFetcher) *site {
	address, _ := url.Parse(w.URL) // It has been checked.
	return &site{source: w, fetch: fetch, host: hostOf(address)}
}

func hostOf(address *url.URL) string {
	return strings.TrimPrefix(strings.ToLower(address.Host), "www.")
}

// list returns the addresses of all the pages, or fails. It notes in the web source that it is a sitemap.
func (s *site) list(ctx context.Context) ([]string, error) {
	root, err := s.page(ctx, s.source.URL)
	if errors.Is(err, errGone) && !s.source.IsSitemap {
		s.skipped = append(s.skipped, fmt.Errorf("%s: %w", s.source.URL, err))
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	first, err := readSitemap(root.Body)
	if errors.Is(err, errNoSitemap) && !s.source.IsSitemap {
		s.single = &root
		return []string{s.source.URL}, nil
	}
	if err != nil {
		return nil, err
	}
	s.source.IsSitemap = true
	return s.follow(ctx, first)
}

// follow gathers the pages of a sitemap, and of those that it leads to.
func (s *site) follow(ctx context.Context, first sitemap) ([]string, error) {
	seen := map[string]bool{s.source.URL: true}
	pages, sitemaps := s.unseen(first.Pages, seen), s.unseen(first.Sitemaps, seen)
	for i := 0; i < len(sitemaps) && len(pages) <= s.source.MaxPages; i++ {
		if len(sitemaps) > maxSitemaps {
			return nil, fmt.Errorf("the sitemap leads to more than %d others", maxSitemaps)
		}
		next, err := s.sitemap(ctx, sitemaps[i])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", sitemaps[i], err)
		}
		pages, sitemaps = append(pages, s.unseen(next.Pages, seen)...), append(sitemaps, s.unseen(next.Sitemaps, seen)...)
	}
	if len(pages) > s.source.MaxPages {
		return nil, fmt.Errorf("the sitemap lists more than %d pages, which is the web source's maxPages", s.source.MaxPages)
	}
	if len(pages) == 0 {
		return nil, errors.New("the sitemap lists no page of its own host")
	}
	return pages, nil
}

func (s *site) sitemap(ctx context.Context, address string) (sitemap, error) {
	page, err := s.page(ctx, address)
	if err != nil {
		return sitemap{}, err
	}
	return readSitemap(page.Body)
}

// unseen returns those of a sitemap's entries that are new, and on the web source's host.
func (s *site) unseen(entries []string, seen map[string]bool) (addresses []string) {
	for _, entry := range entries {
		address, _, _ := strings.Cut(strings.TrimSpace(entry), "#")
		parsed, err := url.Parse(address)
		switch {
		case len(entry) > maxEntryBytes:
			s.skip(address, "it is too long")
		case err != nil || hostOf(parsed) != s.host || parsed.User != nil:
			s.skip(address, "it is not on the sitemap's host")
		case !seen[address]:
			seen[address] = true
			addresses = append(addresses, address)
		}
	}
	return addresses
}

func (s *site) skip(address, cause string) {
	const mostNoted, shownBytes = 100, 500
	if len(s.skipped) < mostNoted {
		s.skipped = append(s.skipped, fmt.Errorf("%s: %s, and was left out", domain.StartOf(address, shownBytes), cause))
	}
}

// signInPage finds the addresses that the common frameworks give one.
var signInPage = regexp.MustCompile(`(?i)/(?:wp-)?(?:log|sign)[-_]?[io]n(?:\.\w+)?/?(?:$|[?;#])`)

// page fails with errGone only if the site itself says so.
func (s *site) page(ctx context.Context, address string) (none domain.WebPage, _ error) {
	const ok, notFound, gone = 200, 404, 410
	if s.single != nil {
		return *s.single, nil
	}
	ctx, cancel := fair.WithTimeout(ctx, fetchTimeout, fmt.Errorf("it took more than %s", fetchTimeout))
	defer cancel()
	page, err := s.fetch(ctx, address, maxPageBytes)
	s.bytes += len(page.Body)
	switch {
	case s.bytes > maxSyncBytes:
		return none, errTooManyBytes
	case err != nil:
		return none, err
	case hostOf(page.URL) != s.host: // That is most often a page to sign in on.
		return none, fmt.Errorf("it redirects to another host, %s", page.URL.Host)
	case signInPage.MatchString(page.URL.Path) && !signInPage.MatchString(address):
		return none, fmt.Errorf("it redirects to a page to sign in on, %s", page.URL.Path)
	case page.Status == notFound || page.Status == gone:
		return none, fmt.Errorf("%w (status %d)", errGone, page.Status)
	case page.Status != ok:
		return none, fmt.Errorf("the site answered with status %d", page.Status)
	default:
		return page, nil
	}
}

// textExtensions are for the kinds of text that a reader can tell only by a file's name.
var textExtensions = map[string]string{"text/html": ".html", "application/xhtml+xml": ".html", "text/csv": ".csv", "text/markdown": ".md"}

func fileName(page domain.WebPage) string {
	name := files.NameOf(domain.ReturnedFile{Name: page.URL.Path}, "index")
	mediaType, _, _ := mime.ParseMediaType(page.ContentType)
	return strings.TrimSuffix(name, textExtensions[mediaType]) + textExtensions[mediaType]
}
