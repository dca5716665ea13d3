kind: foe
color: "#22384f"
back: {name: Foe, art: dungeon-gate}
entries:
  - {name: Cellar Rat, rank: 1, art: rat, copies: 2, text: As big as a spaniel. Leaves a fight for any food.}
  - {name: Toll Goblin, rank: 1, art: goblin-head, copies: 2, text: Will stop fighting to write a receipt.}
  - {name: Bony Clerk, rank: 2, art: skeleton, copies: 2, text: Attacks whoever jumps the queue.}
  - {name: Ink Slime, rank: 2, art: slime, text: Puts out any light that it touches.}
  - {name: Strongbox, rank: 3, boss: true, art: mimic-chest, text: Takes deposits. Cannot climb stairs.}
  - {name: The Tollkeeper, id: tollkeeper, rank: 4, boss: true, art: ogre, text: Acts twice in a round when his ledger is in danger.}
