kind: run
title: Caravan runs
back: {name: Caravan, art: old-wagon, color: "{=reference/caravans.color}"}
entries:
  - name: Salt for Eelmarket
    id: salt
    art: powder
    units: 3
    hexes: 2
    text: They have more eels than they can eat, and until Thursday to do something about it.
    snag: Two fords. Salt has views on fords.
  - name: The Abbot’s Brandy
    id: brandy
    art: cellar-barrels
    units: 2
    hexes: 4
    text: The barrels are labelled *lamp oil*, and in a pinch it is true.
    snag: The drivers can read, but they can also smell.
  - name: Glass for the Minster
    id: glass
    art: window
    units: 4
    hexes: 3
    text: Eleven saints, in nine thousand pieces. The buyer would like no more than that.
    snag: A wagon that flees an encounter arrives as gravel.
  - name: Bees, Live
    id: bees
    art: beehive
    units: 1
    hexes: 5
    text: The orchards of Upper Thrupp are in blossom, and nobody has come.
    snag: Bears. On the other hand, a hive can be thrown.
  - name: Boots for the Siege
    id: boots
    art: boots
    units: 5
    hexes: 6
    text: Both armies have ordered them. Only one need be disappointed.
    snag: To deter theft, the left boots and the right travel in different wagons.
  - name: Forty Crates of Earth
    id: earth
    art: wooden-crate
    units: 2
    hexes: 8
    text: For a foreign gentleman, who is a keen gardener and pays at night.
    snag: There are forty-one crates.
  - name: Geese, on Foot
    id: geese
    art: goose
    units: 2
    hexes: 1
    text: The only cargo that carries itself, and it has opinions about the route.
    snag: Nothing surprises this caravan, and it surprises nothing.
  - name: The Bishop’s Library
    id: books
    art: book-pile
    units: 3
    hexes: 7
    text: Four hundred volumes, of which he has read the spines.
    snag: One of them is chained shut, and the chain is shorter each morning.
  - name: A Very Old Cheese
    id: cheese
    art: cheese-wedge
    units: 1
    hexes: 10
    text: Laid down for a coronation. The king has at last been born.
    snag: Whatever you meet has been following it for miles.
