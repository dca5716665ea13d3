kind: box
holds: [races, abilities, classes, gear, spells, actions, monsters]
name: Light Passages
subtitle: A first adventure game
art: art/lantern.svg
text: |
  Pick a race, an ability and a class.
  Three cards make a hero.
  Now, what do you do?
