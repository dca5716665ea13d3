# Every hero has the same die and hearts, from kinds/_game.yaml. Add `die: d8` or `hp: 4` to one for a harder game.
kind: hero
back: {name: Heroes, art: art/fountain.svg, color: "#1f6f8b"}
entries:
  - {name: Kit the Knight, id: knight, art: art/knight.svg, color: "#c0322b", trick: block, text: Clanks when she runs.}
  - {name: Wiz the Wizard, id: wizard, art: art/wizard.svg, color: "#5b3fa8", trick: zap, text: Keeps snacks in his hat.}
  - {name: Fen the Fox, id: fox, art: art/fox.svg, color: "#b8530f", trick: dash, text: Is always there first.}
  - {name: Ash the Archer, id: archer, art: art/archer.svg, color: "#2e7d3a", trick: twang, text: Can hit a pea on a plate.}
  - {name: Dot the Dwarf, id: dwarf, art: art/dwarf.svg, color: "#1f5fa8", trick: picnic, text: Never skips lunch.}
  - {name: Una Unicorn, id: unicorn, art: art/unicorn.svg, color: "#b02a78", trick: wish, text: Sneezes glitter.}
