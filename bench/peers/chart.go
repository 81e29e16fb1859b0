package main

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain/xslices"
)

const (
	panelWidth, labelWidth, barWidth = 410, 105, 180
	headHeight, rowHeight, gap       = 28, 22, 22

	// The chart has a background of its own, so that it reads even where the page's scheme is not the system's.
	style = `<style>
svg { font: 13px system-ui, sans-serif; }
.page { fill: #fff; } text { fill: #1f2328; } .note { fill: #59636e; font-weight: 400; } .head { font-weight: 600; }
.roost { fill: #0969da; } .peer { fill: #818b98; } .relay { fill: #d1d9e0; }
@media (prefers-color-scheme: dark) {
  .page { fill: #0d1117; } text { fill: #f0f6fc; } .note { fill: #9198a1; }
  .roost { fill: #4493f8; } .relay { fill: #3d444d; }
}
</style>`
)

// chart is an SVG with a panel of bars, from zero, for each figure that has a target.
func (c comparison) chart() string {
	panels := xslices.Filter(c.measured(), func(f figure) bool { return f.must != 0 })
	panelHeight := headHeight + rowHeight*len(c.Results) + gap
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img">`+"\n",
		gap+2*panelWidth, gap+(len(panels)+1)/2*panelHeight)
	fmt.Fprintf(&svg, "<title>Roost beside its peers, on %s</title>\n%s\n", html.EscapeString(c.Machine), style)
	svg.WriteString(`<rect class="page" width="100%" height="100%" rx="6"/>` + "\n")
	for i, f := range panels {
		fmt.Fprintf(&svg, `<g transform="translate(%d %d)">`+"\n", gap+i%2*panelWidth, gap+i/2*panelHeight)
		c.drawPanel(&svg, f)
		svg.WriteString("</g>\n")
	}
	return svg.String() + "</svg>\n"
}

func (c comparison) drawPanel(svg *strings.Builder, f figure) {
	better := "less"
	if f.more {
		better = "more"
	}
	fmt.Fprintf(svg, `<text class="head" y="14">%s <tspan class="note" dx="4">%s is better</tspan></text>`+"\n", f.name, better)
	longest := max(slices.Max(xslices.Map(c.Results, f.of)), 1)
	for i, r := range c.having(f) {
		class, y, width := r.Name, headHeight+i*rowHeight, max(0, barWidth*f.of(r)/longest)
		if r.isPeer() {
			class = "peer"
		}
		fmt.Fprintf(svg, `<text y="%d">%s</text>`, y+12, r.Title)
		fmt.Fprintf(svg, `<rect class="%s" x="%d" y="%d" width="%.1f" height="15" rx="2"/>`, class, labelWidth, y, width)
		fmt.Fprintf(svg, `<text x="%.1f" y="%d">%s</text>`+"\n", labelWidth+width+6, y+12, f.text(r))
	}
}
