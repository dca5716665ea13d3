kind: anima-spell
title: Common spells
copies: 3
color: "#1f3c6b"
back: {name: Common, art: magic-palm}
entries:
  - name: Glim
    art: lantern-flame
    text: Every school claims to have invented it.
    reach: touch
    lasts: scene
    scales: An object lights 20 ft around it for each X.
  - name: Pricking Thumbs
    art: glowing-hands
    text: Something enchanted this way comes.
    reach: touch
    lasts: round
    scales: Your next test to understand this object’s magic has +2 for each X.
  - name: Flinch
    art: magic-shield
    text: Raw anima, thrown up like an elbow.
    reach: self
    quick: When you take damage.
    scales: Take 4 less for each X.
  - name: Small Loan
    art: life-tap
    text: It leaks a little on the way, like any loan.
    reach: range
    scales: Another caster gains X anima, up to their pool.
  - name: Unpick
    art: yarn
    text: Every spell has a loose end.
    reach: range
    against: WD
    trick: End one lasting spell that the target cast.
  - name: Weatherproof
    art: umbrella
    text: Name your enemy, and dress for it.
    reach: touch
    lasts: scene
    feat: The target resists one sort of damage, at your level.
