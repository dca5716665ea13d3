# Pick a race, an ability card, a class and gear. kinds/hero.yaml adds up the rest, and checks it.
kind: hero
size: 3.5in x 5in
back: {name: Hero, art: art/lantern.svg}
entries:
  - name: Tess
    art: art/tess.svg
    color: "#b3261e"
    race: human
    raises: [Str, Con]
    ability: mighty
    class: fighter
    gear: [sword, shield, chain, full-pack]
    motto: First through every door.

  - name: Dag
    art: art/dag.svg
    color: "#b4531a"
    race: dwarf
    ability: tough
    class: fighter
    gear: [battle-axe, short-bow, chain, full-pack]
    motto: Afraid of nothing but baths.

  - name: Pip
    art: art/pip.svg
    color: "#0f766e"
    race: halfling
    ability: nimble
    class: thief
    gear: [short-sword, short-bow, leather, lock-picks, grappling-hook, full-pack]
    motto: Was only borrowing it.

  - name: Wren
    art: art/wren.svg
    color: "#2f7d3b"
    race: elf
    ability: charming
    class: thief
    gear: [short-sword, short-bow, leather, lock-picks, grappling-hook, full-pack]
    motto: Can talk a goblin out of its socks.

  - name: Fern
    art: art/fern.svg
    color: "#5b3fa8"
    race: elf
    ability: cunning
    class: wizard
    gear: [staff, dagger, dagger, spell-book, full-pack]
    spells: [hot-spark, big-yawn, banana-skin, long-arm]
    motto: Wonders what that lever does.

  - name: Sol
    art: art/sol.svg
    color: "#a16207"
    race: human
    raises: [Wis, Con]
    ability: wise
    class: cleric
    gear: [mace, chain, holy-symbol, full-pack]
    spells: [all-better, animal-chat, lucky-leaf]
    motto: Packed a snack for everyone.
