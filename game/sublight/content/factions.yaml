federation: {name: Federation, ships: [Resolute, Meridian, Valiant, Halcyon, Endeavour, Concord]}
klingon: {name: Klingon, ships: [Iron Fang, Marauder, Warhound, Red Reaver, Grim Oath, Despoiler]}
romulan: {name: Romulan, ships: [Kestrel, Nightfall, Black Talon, Shrike, Harrier, Ashwing]}
kzinti: {name: Kzinti, ships: [Long Claw, Prowler, Sunfang, Ambush, Tawny Death, Stalker]}
gorn: {name: Gorn, ships: [Basalt, Stonejaw, Old Scale, Rampart, Granite, Slow Anger]}
