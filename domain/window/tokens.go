package window

import (
	"encoding/binary"
	"math/bits"
	"unicode/utf8"
)

// Tokens estimates a text. Letters pack about four to a token, but digits, punctuation and other scripts do not,
// and counting those alike would let JSON or Chinese overflow.
func Tokens[Text ~string | ~[]byte](text Text) int {
	sum := 0
	for len(text) > 0 {
		if len(text) >= 8 {
			if eight := binary.LittleEndian.Uint64([]byte(text[:8])); eight&topBits == 0 {
				sum += asciiQuarters(eight)
				text = text[8:]
				continue
			}
		}
		sum += quarters(text[0])
		text = text[1:]
	}
	return (sum + 3) / 4
}

// quarters is what a byte of UTF-8 costs, in quarters of a token. A character is charged to its first byte.
func quarters(b byte) int {
	switch {
	case b == ' ' || b >= 'a' && b <= 'z':
		return 1
	case b >= 0xf0: // It begins a character of four bytes.
		return 8
	case b >= 0xe0: // It begins one of three.
		return 6
	case utf8.RuneStart(b):
		return 2
	default:
		return 0
	}
}

const (
	eachByte = 0x0101010101010101
	topBits  = 0x80 * eachByte
)

// asciiQuarters is the sum of quarters for eight bytes below 0x80. Every model call counts its whole prompt, and this is many
// times as fast. Adding 0x80-n to such a byte sets its top bit just if it is n or more.
func asciiQuarters(eight uint64) int {
	letters := (eight + (0x80-'a')*eachByte) &^ (eight + (0x80-'z'-1)*eachByte)
	spaces := (eight + (0x80-' ')*eachByte) &^ (eight + (0x80-' '-1)*eachByte)
	return 2*8 - bits.OnesCount64((letters|spaces)&topBits)
}
