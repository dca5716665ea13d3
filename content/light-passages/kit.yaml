title: Light Passages
subtitle: A first adventure game, told in pictures
version: "1.0"
art: art/lantern.svg
theme: kids
license: CC BY 4.0
colors: {main: "#1d5fa8"}
labels: {hp: Hearts}
order: [rules, summary, heroes, races, abilities, classes, gear, spells, actions, monsters, tokens, figures, maps, tiles, mat, screen, box]
game_day:
  text:
    es: Los duendes han robado el farol. ¡Ve a recuperarlo!
    fr: Les gobelins ont volé la lanterne. Va la reprendre.
    de: Goblins haben die Laterne gestohlen. Hol sie zurück!
  ages: 7+
  seat: [{print: tokens/heart, copies: hp}]
  # The cast and the treasure of the first adventure.
  referee: [rules, screen, maps, monsters/wolf, monsters/skeleton, monsters/goblin, monsters/goblin-champion,
    gear/heart-potion, gear/silver-charm, figures/wolf, figures/skeleton, figures/goblin, figures/goblin-champion,
    {print: tokens/heart, copies: 30}]
  bring: ["Dice with 4, 6, 8, 10, 12 and 20 sides"]
credits: |
  This kit follows the design of **Light Passages**, a card-and-token game for children that was posted on the forum of TheRPGSite. It is unofficial, and the game’s designer has no part in it.

  The numbers are the designer’s. The words, spells, ready heroes, portraits, tiles and adventure are ours, and so is every rule marked with a feather {feather}. You may copy what we wrote, change it and hand it out, with this credit.
