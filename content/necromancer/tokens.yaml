kind: token
title: Tokens
entries:
  - {name: Necromancer, art: cowled, color: "#3a2a55"}
  - {name: Apprentice, art: hood, color: "#3a2a55"}
  # The numbers are those of the roster on the class sheet.
  - {name: Thrall, art: shambling-zombie, color: "#39463a", numbered: 8}
  - {name: Great thrall, art: dinosaur-bones, color: "#39463a", size: large}
  - {name: Loose, art: breaking-chain, color: "#8a2a24", copies: 4}
  - {name: Corpse, art: tombstone, color: "#55504a", shape: square, copies: 8}
  - {of: orders/attack, shape: hex, copies: 3}
  - {of: orders/defend, shape: hex, copies: 3}
  - {of: orders/follow, shape: hex, copies: 3}
  - {of: orders/guard, shape: hex, copies: 2}
  - {of: orders/move, shape: hex, copies: 2}
  - {of: orders/patrol, shape: hex, copies: 2}
  - {of: orders/retrieve, shape: hex, copies: 2}
