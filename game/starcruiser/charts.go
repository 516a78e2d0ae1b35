package starcruiser

import "hexfleet/game/internal/tables"

// A location is a result on a hit table, or a kind of part.
type location string

const (
	hull           location = "hull"
	powerPlant     location = "power plant"
	crew           location = "crew"
	surfaceFixture location = "surface fixture"
	critical       location = "critical"

	activeSensor    location = "active sensor"
	passiveSensor   location = "passive sensor"
	weaponMount     location = "weapon mount"
	missilePack     location = "missile pack" // hit as a weapon mount
	tta             location = "TTA"
	communicator    location = "communicator"
	screenGenerator location = "screen generator"

	computer         location = "computer"
	tac              location = "TAC"
	bridge           location = "bridge"
	lifeSupport      location = "life support"
	drive            location = "drive"
	hangarDeck       location = "hangar deck"
	missileBay       location = "missile bay"
	continuingDamage location = "continuing damage"
)

// charts is a battle's own copy of the charts that it plays by.
type charts struct {
	General, Surface, Critical [10]location
	Need                       int   // to hit
	Ranges                     []int // the modifier at each range
	Double                     int
	Crews                      map[crewGrade]int
}

// A crewGrade is a row of the crew quality chart.
type crewGrade string

const (
	regularCrew crewGrade = "regular"
	kaferCrew   crewGrade = "kafer"
)

func copyCharts(set tables.Set) charts {
	byRoll := func(id tables.ID) (results [10]location) {
		for i := range results {
			results[i] = location(set.Table(id).At(i + 1)[1])
		}
		return results
	}
	gunnery := set.Chart("to-hit").Gunnery
	c := charts{
		General: byRoll("general-hits"), Surface: byRoll("surface-hits"), Critical: byRoll("critical-hits"),
		Need: gunnery.Need, Ranges: gunnery.Ranges, Double: gunnery.Double, Crews: map[crewGrade]int{},
	}
	for _, row := range set.Table("crew-quality").Rows {
		c.Crews[crewGrade(row[0])] = row[1].Int()
	}
	return c
}

const dieSides = 10

func (c charts) gunnery() tables.Gunnery {
	return tables.Gunnery{Dice: oneD10, Need: c.Need, Ranges: c.Ranges, Double: c.Double}
}
