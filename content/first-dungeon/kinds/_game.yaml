# The game's numbers. Change one here, and every card, token and rule follows.
# summary.yaml has a place for each of the hero's hearts.
extends: card
data:
  hero: {hp: 6, die: d10}
  monster: {hp: 2, die: d6}
  lairs: 4      # monsters on a map
  potion: 2     # hearts that one gives back
