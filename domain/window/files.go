package window

import (
	"math/bits"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// What the strictest provider takes in one request. Base64 adds a third to the bytes.
const (
	maxImages     = 100
	maxPages      = 100
	maxMediaBytes = 20 << 20
)

// documentTokens counts a native PDF's pages as images, beside its text, as providers do.
func documentTokens(d domain.Document) int {
	if d.Native {
		return d.Pages*imageTokens + int(d.TextSize/3)
	}
	return Tokens(d.String())
}

// CapDocuments leaves the documents of each message at most half of the room. Their share is rounded down to a power of two,
// so that a small change in the room does not move the cut, and with it cost the provider's cache.
func (f Frame) CapDocuments(p Prompt) Prompt {
	if !p.has(func(m *Message) bool { return len(m.Documents) > 0 }) {
		return p
	}
	p.Messages = slices.Clone(p.Messages)
	for i := range p.Messages {
		if m := &p.Messages[i]; len(m.Documents) > 0 {
			share := uint(max(f.Room/2/len(m.Documents), 1))
			m.Documents = shortened(m.Documents, 1<<(bits.Len(share)-1))
		}
	}
	return p
}

// shortened returns the documents with at most so many tokens of text each.
func shortened(documents []domain.Document, tokens int) []domain.Document {
	return xslices.Map(documents, func(d domain.Document) domain.Document {
		for size := 4 * tokens; Tokens(d.Text) > tokens; size = len(d.Text) * 7 / 8 {
			d.Text = domain.StartOf(d.Text, size)
		}
		return d
	})
}

func (f Frame) shortenEarlierDocuments(p *Prompt) { f.shortenDocuments(p, p.Messages[:p.current()]) }

func (f Frame) shortenAllDocuments(p *Prompt) { f.shortenDocuments(p, p.Messages) }

// shortenDocuments lowers one ceiling on the documents in a part of p.Messages, until nothing but their names is left.
func (f Frame) shortenDocuments(p *Prompt, part []Message) {
	if !slices.ContainsFunc(part, func(m Message) bool { return len(m.Documents) > 0 }) {
		return
	}
	for ceiling := min(f.Free(*p), domain.FileStartBytes); ceiling > 0 && f.overflows(*p); {
		ceiling /= 2
		for i := range part {
			part[i].Documents = shortened(part[i].Documents, ceiling)
		}
	}
}

func hasImages(m *Message) bool { return len(m.Images) > 0 }

// WithoutToolImages is for a model that is not known to see. Its tool's result still says that there was an image.
func (p Prompt) WithoutToolImages() Prompt {
	if !p.has(hasImages) {
		return p
	}
	p.Messages = slices.Clone(p.Messages)
	for i := range p.Messages {
		if m := &p.Messages[i]; m.Role == domain.RoleTool && len(m.Images) > 0 {
			m.Text, m.Images = m.Text+imagesLeftOut, nil
		}
	}
	return p
}

// ChooseMedia settles which images and PDFs a request that fits is sent with, newest first. A PDF takes the place of its
// text only if the model reads those, and there is room for all its pages.
func (f Frame) ChooseMedia(req domain.ModelRequest, readsPDFs bool) domain.ModelRequest {
	if !slices.ContainsFunc(req.Messages, func(m domain.PromptMessage) bool { return len(m.Images)+len(m.Documents) > 0 }) {
		return req
	}
	left := mediaRoom{images: maxImages, pages: maxPages, bytes: maxMediaBytes, tokens: f.Room - Size(&req)}
	req.Messages = slices.Clone(req.Messages)
	for i := range slices.Backward(req.Messages) {
		m := &req.Messages[i]
		if taken := xslices.Filter(m.Images, left.takeImage); len(taken) < len(m.Images) {
			m.Text, m.Images = m.Text+"\n\n[Some images are left out, since one request cannot hold them all.]", taken
		}
		if readsPDFs {
			m.Documents = xslices.Map(m.Documents, left.takePDF)
		}
	}
	return req
}

// mediaRoom is what a request still has room for.
type mediaRoom struct {
	images, pages, tokens int
	bytes                 int64
}

func (r *mediaRoom) takeImage(image domain.Image) bool {
	if r.images == 0 || image.Size > r.bytes {
		return false
	}
	r.images--
	r.bytes -= image.Size
	return true
}

func (r *mediaRoom) takePDF(text domain.Document) domain.Document {
	pdf := text
	pdf.Native = true
	more := documentTokens(pdf) - documentTokens(text)
	if pdf.Pages == 0 || pdf.Pages > r.pages || pdf.Size > r.bytes || more > r.tokens {
		return text
	}
	r.pages -= pdf.Pages
	r.bytes -= pdf.Size
	r.tokens -= more
	return pdf
}
