kind: condition
title: Conditions
color: "#6b4a1e"
back: {name: Condition, art: knocked-out-stars}
entries:
  - {name: Dazzled, art: blindfold, price: 1, text: "−4 to attacks, and to tests that need eyes."}
  - {name: Exposed, art: cracked-shield, price: 1, text: −2 to all four defences.}
  - {name: Frightened, art: screaming, price: 1, text: "Moves no nearer to whoever caused this, and has −2 to attack them."}
  - {name: Prone, art: falling, price: 1, text: "−2 to attacks and to AD. Spending a move to get up ends it early."}
  - {name: Slowed, art: snail, price: 1, text: Each move is half as far.}
  - {name: Charmed, art: charm, price: 2, text: "−5 to attack whoever caused this, or their friends. Damage ends it."}
  - {name: Dazed, art: knocked-out-stars, price: 2, text: "Moves or acts, but not both, and does nothing quick."}
  - {name: Held, art: manacles, price: 2, text: "Moves only by giving up its action, and then 5 ft."}
  - {name: Weakened, art: broken-bone, price: 2, text: Deals half damage.}
