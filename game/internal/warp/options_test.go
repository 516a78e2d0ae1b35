package warp

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestOptionMounts(t *testing.T) {
	tube := func(place string) mount { return mount{Kind: boomerangTube, Launch: "astern", Option: place} }
	fuser := func(place string) mount { return mount{Kind: fuserBox, Option: place} }
	for name, c := range map[string]struct {
		class   class
		refusal string
	}{
		"house: an unknown place":            {class{mounts: []mount{{Kind: photon, Option: "keel"}}}, "left wing"},
		"DW-1.97: a SABOT in a side":         {class{mounts: []mount{{Kind: sabot, Option: "left side"}}}, ""},
		"DW-1.97: a SABOT in a wing":         {class{mounts: []mount{{Kind: sabot, Option: "left wing"}}}, "DW-1.97"},
		"DW-6.4: a phaser-MP in one mount":   {class{mounts: []mount{{Kind: phaserMP, Option: "wing"}}}, ""},
		"ER-2.8: a strobe of 5":              {class{Points: 100, mounts: []mount{{Kind: strobe, Rating: 5, Option: "nose"}}}, ""},
		"ER-2.8: a strobe of 6":              {class{Points: 100, mounts: []mount{{Kind: strobe, Rating: 6, Option: "nose"}}}, "stronger than 5"},
		"ER-2.8: an Argonian strobe of 6":    {class{Empire: "argonian", mounts: []mount{{Kind: strobe, Rating: 6}}}, ""},
		"ER-2.8: a strobe of 5 costs 7½":     {class{Points: 8, mounts: []mount{{Kind: strobe, Rating: 5, Option: "nose"}}}, "8 more"},
		"SW-1.99: no launch direction":       {class{mounts: []mount{{Kind: boomerangTube, Option: "nose"}}}, "`launch`"},
		"SW-1.99: a built-in fuser":          {class{mounts: []mount{tube("nose"), fuser("")}}, "adjacent to it"},
		"SW-2.7: a fuser beside its tube":    {class{mounts: []mount{tube("nose"), fuser("nose"), fuser("nose")}}, ""},
		"SW-2.7: a fuser across the ship":    {class{mounts: []mount{tube("left wing"), fuser("right wing")}}, "adjacent to it"},
		"SW-2.7: a fuser in separate mounts": {class{mounts: []mount{tube("nose"), fuser("nose"), fuser("wing")}}, "two adjacent"},
	} {
		t.Run(name, func(t *testing.T) {
			if err := c.class.checkOptions(); c.refusal == "" {
				require.NoError(t, err)
			} else {
				require.ErrorContains(t, err, c.refusal)
			}
		})
	}
	for _, k := range ruleset(t).classes {
		require.NoError(t, k.checkOptions(), k.ID)
	}
}
