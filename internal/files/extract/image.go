package extract

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	_ "image/gif" // Each of these registers its format.
	"image/jpeg"
	_ "image/png"
	"math"
	"slices"

	"github.com/roost-server/roost/domain"
)

const (
	// maxImageSide is what the strictest provider takes, in pixels.
	maxImageSide = 8000
	// scaledSide is about the most that any model looks at.
	scaledSide = 2048
	// maxImageMemory bounds an image once it is decoded.
	maxImageMemory = 256 << 20
	// samples is how many of an image's pixels, in each direction, go into one of its scaled copy.
	samples = 3
)

// readImage finds what would make a provider refuse the whole request, and scales down an image that is too large for one.
// Of any other it reads only the header.
func (r *Readers) readImage(ctx context.Context, f *file) error {
	fits := f.content.Size() <= domain.MaxImageBytes
	if f.MediaType == "image/webp" && fits {
		return nil
	} else if f.MediaType == "image/webp" {
		return problem(fmt.Sprintf("it is a WebP image of more than %d MiB; save it as a JPEG", domain.MaxImageBytes>>20))
	}
	config, _, err := image.DecodeConfig(f.fromStart())
	if err != nil || fits && max(config.Width, config.Height) <= maxImageSide {
		return err
	}
	header := readJPEGHeader(f.fromStart())
	decoded := float64(config.Width) * float64(config.Height) * bytesPerPixel(config, header)
	if decoded > maxImageMemory {
		return problem(fmt.Sprintf("it is an image of %d by %d pixels, which is too large to scale down", config.Width, config.Height))
	}
	return r.withinLimits(ctx, f, func(ctx context.Context, f *file) error {
		if err := f.reserve(ctx, int64(decoded)+4*scaledSide*scaledSide); err != nil {
			return err
		}
		whole, _, err := image.Decode(bufio.NewReader(untilDone{ctx, f.fromStart()}))
		if err != nil {
			return err
		}
		var scaled bytes.Buffer
		err = jpeg.Encode(&scaled, scaleDown(whole, header.orientation), &jpeg.Options{Quality: 85})
		f.Scaled = scaled.Bytes()
		return err
	})
}

// bytesPerPixel is the most that decoding takes. A progressive JPEG is held as coefficients too, and an interlaced PNG twice.
func bytesPerPixel(config image.Config, header jpegHeader) float64 {
	switch {
	case header.progressive:
		return 24
	case config.ColorModel == color.YCbCrModel:
		return 3
	case config.ColorModel == color.RGBA64Model || config.ColorModel == color.NRGBA64Model:
		return 16
	default:
		return 8
	}
}

// scaleDown returns the image upright and on white, since a JPEG has no transparency. orientation is Exif's.
func scaleDown(from image.Image, orientation int) image.Image {
	bounds := from.Bounds()
	factor := max(float64(max(bounds.Dx(), bounds.Dy()))/scaledSide, 1)
	width, height := int(math.Ceil(float64(bounds.Dx())/factor)), int(math.Ceil(float64(bounds.Dy())/factor))
	transposed := orientation >= 5
	flipsX := slices.Contains([]int{2, 3, 7, 8}, orientation)
	flipsY := slices.Contains([]int{3, 4, 6, 7}, orientation)
	to := image.NewRGBA(image.Rect(0, 0, width, height))
	if transposed {
		to = image.NewRGBA(image.Rect(0, 0, height, width))
	}
	for y := range height {
		for x := range width {
			at := image.Pt(flip(x, width, flipsX), flip(y, height, flipsY))
			if transposed {
				at = image.Pt(at.Y, at.X)
			}
			to.SetRGBA(at.X, at.Y, average(from, float64(x)*factor, float64(y)*factor, factor))
		}
	}
	return to
}

func flip(position, size int, flipped bool) int {
	if flipped {
		return size - 1 - position
	}
	return position
}

// average samples a square of an image.
func average(from image.Image, left, top, side float64) color.RGBA {
	bounds := from.Bounds()
	pixels := from.(image.RGBA64Image) // All that the standard library decodes are, and it spares an allocation for each pixel.
	var red, green, blue uint32
	for i := range samples * samples {
		x := int(left + side*(float64(i%samples)+0.5)/samples)
		y := int(top + side*(float64(i/samples)+0.5)/samples)
		c := pixels.RGBA64At(min(bounds.Min.X+x, bounds.Max.X-1), min(bounds.Min.Y+y, bounds.Max.Y-1))
		white := uint32(math.MaxUint16 - c.A)
		red, green, blue = red+uint32(c.R)+white, green+uint32(c.G)+white, blue+uint32(c.B)+white
	}
	const toByte = samples * samples << 8
	return color.RGBA{R: uint8(red / toByte), G: uint8(green / toByte), B: uint8(blue / toByte), A: math.MaxUint8}
}
