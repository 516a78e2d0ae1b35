federation: {name: Federation, ships: [Resolute, Meridian, Valiant, Halcyon, Endeavour, Concord]}
klingon: {name: Klingon, ships: [Iron Fang, Marauder, Warhound, Red Reaver, Grim Oath, Despoiler]}
romulan: {name: Romulan, ships: [Kestrel, Nightfall, Black Talon, Shrike, Harrier, Ashwing]}
kzinti: {name: Kzinti, ships: [Long Claw, Prowler, Sunfang, Ambush, Tawny Death, Stalker]}
gorn: {name: Gorn, ships: [Basalt, Stonejaw, Old Scale, Rampart, Granite, Slow Anger]}
hydran: {name: Hydran, ships: [Sovereign, Paramount, Regent, Heraldry, Banneret, Seneschal]}
lyran: {name: Lyran, ships: [Quickpaw, Night Eye, Bristle, Pounce, Whisker, Far Leap]}
krebiz: {name: Krebiz, ships: [Pincer, Undertow, Carapace, Breakwater, Riptide, Shoal]}
argonian: {name: Argonian, ships: [Squall, Thunderhead, Zephyr, Monsoon, Cirrus, Haar]}
indirigan: {name: Indirigan, ships: [Wayfarer, Caravan, Drifter, Long Road, Tinker, Homeless]}
vektrean: {name: Vektrean, ships: [Fair Price, Retainer, Indemnity, Surety, Escrow, Bounty]}
bolaar: {name: Bolaar, ships: [Cutpurse, Jackdaw, Skulk, Plunder, Magpie, Footpad]}
