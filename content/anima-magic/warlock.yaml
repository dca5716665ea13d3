kind: anima-spell
title: Warlock spells
class: warlock
back: {name: Warlock, art: warlock-hood, color: "{=classes/warlock.color}"}
entries:
  - name: Burning Touch
    art: fire-spell-cast
    text: The first spell that a warlock learns, usually by accident.
    reach: touch
    against: AD
    damage: fire
  - name: Burning Ray
    art: fire-ray
    text: Some of the heat is spent on the journey. It is worth it to be elsewhere.
    reach: range
    against: AD
    damage: fire
  - name: Battering Word
    art: punch-blast
    text: It has one syllable, and weighs as much as a cow.
    reach: touch
    against: AD
    damage: force
    trick: Push the target 10 ft.
  - name: Spiteful Coat
    art: fire-silhouette
    text: Cut close, and lined with embers.
    reach: self
    lasts: scene
    scales: Whoever hits you from the next square takes 2 fire damage for each X.
  - name: Sapper’s Whisper
    art: broken-wall
    text: You tell the door where it has always been weakest.
    reach: touch
    lasts: round
    scales: The next test to break or force this object has +2 for each X.
  - name: Shocking Ray
    art: lightning-helix
    text: A forked spark, which regards plate armour as an invitation.
    reach: range
    against: ED
    damage: lightning
  - name: Elbow Room
    art: wind-hole
    text: The air leaves your neighbourhood all at once. Warn your friends.
    reach: self
    area: true
    against: AD
    damage: force
  - name: Verdigris
    art: acid-blob
    text: Forty wet winters arrive at a buckle together.
    reach: range
    against: AD
    damage: acid
    condition: exposed
  - name: Hailstone
    art: ice-spear
    text: Only the one, but it has been saving up.
    reach: range
    against: AD
    damage: cold
    half_on_miss: true
    condition: slowed
  - name: Short Answer
    art: lightning-storm
    text: Some people should not be tapped on the shoulder.
    reach: touch
    quick: When a foe beside you hits you.
    against: ED
    damage: lightning
    trick: Push the target 10 ft.
  - name: Unseen Fist
    art: grab
    text: Close your hand. A much larger one does likewise.
    reach: range
    against: SD
    condition: held
    lasts: scene
  - name: Black Ice
    art: frozen-ring
    text: Dignity is the first casualty.
    reach: range
    area: true
    against: ED
    condition: prone
  - name: Dry Stone
    art: stone-wall
    text: Good fences make distant neighbours.
    reach: range
    lasts: scene
    scales: A wall fills four squares. Each has AD 10, and 10 HP for each X.
    feat: It is 10 ft high.
  - name: Cinderburst
    art: fireball
    text: Addressed to whom it may concern.
    reach: range
    area: true
    against: ED
    damage: fire
    half_on_miss: true
  - name: Lodestone
    art: magnet
    text: Every buckle in the room takes an interest.
    reach: range
    area: true
    against: SD
    condition: slowed
    trick: Drag it 10 ft towards the spot.
  - name: Weather Permitting
    art: lightning-branches
    text: It permits. It insists, in fact.
    reach: range
    area: true
    against: ED
    damage: lightning
    half_on_miss: true
    condition: dazzled
  - name: Slow Roast
    art: fire-zone
    text: Turn them once, halfway through.
    reach: range
    area: true
    lasts: scene
    against: ED
    damage: fire
    feat: Attack again, with one die, whoever starts a turn there.
  - name: Falling Star
    art: meteor-impact
    text: Somewhere, a navigator is very confused.
    reach: range
    area: true
    against: ED
    damage: force
    half_on_miss: true
    condition: prone
    feat: The area reaches 30 ft.
