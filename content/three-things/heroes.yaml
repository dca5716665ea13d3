# kinds/hero.yaml counts each hero's points and things.
kind: hero
size: tarot
back: {name: Heroes, art: art/tower.svg, color: "#2c6e49"}
entries:
  - name: Linden the Elf
    id: elf
    art: art/elf.svg
    color: "#2e7d3a"
    brains: 2
    charm: 1
    body: 3
    things: [magic-sword, fast-runner, old-stories]
    footer: Is 200, and small for her age

  - name: Tuft the Bird
    id: bird
    art: art/bird.svg
    color: "#0f6f8a"
    brains: 2
    charm: 2
    body: 2
    things: [flying, changing-shape]
    footer: Is a bird most of the time

  - name: Mab the Witch
    id: witch
    art: art/witch.svg
    color: "#6a35a8"
    brains: 4
    charm: 1
    body: 1
    things: [wand, spells]
    footer: Meant to do that

  - name: Nix the Pixie
    id: pixie
    art: art/pixie.svg
    color: "#b02a78"
    brains: 2
    charm: 3
    body: 1
    things: [flying, invisible, sneaky]
    footer: Is right behind you
