kind: token
title: Tokens
entries:
  - {of: heroes/ysolt, name: Warlock}
  - {of: heroes/comfrey, name: Healer}
  - {of: heroes/anselm, name: Canonate}
  - {of: heroes/corvin, name: Necromancer}
  - {of: heroes/sabeth, name: Mystic}
  - {of: heroes/hild, name: Warrior}
  - {of: foes/servant, numbered: 3}
  - {of: foes/cutpurse, numbered: 4}
  - {of: foes/bell-ringer, numbered: 6}
  - {of: foes/belfry-bats, numbered: 2}
  - {of: foes/the-sexton}
  - {of: foes/hedge-wizard}
  - {of: foes/empty-armour}
  - {of: foes/toll-troll, size: large}
  - {of: foes/slag-drake, size: large}
  - {id: anima, art: magic-swirl, color: "#1f3c6b", size: tiny, copies: 45}
  - {of: conditions/dazzled, shape: square, copies: 2}
  - {of: conditions/exposed, shape: square, copies: 2}
  - {of: conditions/frightened, shape: square, copies: 3}
  - {of: conditions/prone, shape: square, copies: 3}
  - {of: conditions/slowed, shape: square, copies: 3}
  - {of: conditions/charmed, shape: square, copies: 2}
  - {of: conditions/dazed, shape: square, copies: 4}
  - {of: conditions/held, shape: square, copies: 3}
  - {of: conditions/weakened, shape: square, copies: 2}
