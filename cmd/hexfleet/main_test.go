package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"hexfleet": main}) }

func TestTranscripts(t *testing.T) { testscript.Run(t, testscript.Params{Dir: "testdata"}) }

func TestMedian(t *testing.T) {
	assert.InDelta(t, 3.0, median([]int{9, 1, 3}), 0)
	assert.InDelta(t, 2.5, median([]int{9, 1, 3, 2}), 0)
}
