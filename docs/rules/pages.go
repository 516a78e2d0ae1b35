// Package rules holds the rules pages, so that /rules answers from the very text that people read here.
package rules

import "embed"

// Pages are the Markdown files, in the format that docs/rules.md describes.
//
//go:embed *.md
var Pages embed.FS
