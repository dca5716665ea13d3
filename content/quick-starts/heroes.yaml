# These print on the sheets. Their kinds check them, and work out the rest.
copies: 0
entries:
  - name: Maud Harrow
    id: maud
    kind: assets-hero
    art: swordwoman
    strength: 12
    agility: 10
    intellect: 9
    willpower: 11
    trade: Ferry guard
    wears: Mail
    weapons: [Sword, Bow]
    gear: [Lantern, Boat hook, A whistle that only dogs obey]

  - name: Brother Odo
    id: odo
    kind: delver
    art: monk-face
    class: cleric
    exceptional: [Wisdom]
    wears: [Mail, Shield]
    items: [Mace, Holy symbol, Lantern, Oil, Rope, Chalk, Bread, Cheese, More cheese]

  - name: Sabine Wick
    id: sabine
    kind: small-hero
    art: cowled
    strength: 0
    dexterity: 2
    constitution: 1
    magic: 3
    perception: 2
    charisma: 1
    armour: 1
    gear: [Short bow, Leather coat, Candles, Somebody else’s key]
