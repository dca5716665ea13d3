kind: anima-spell
title: Canonate spells
class: canonate
back: {name: Canonate, art: sun-priest, color: "{=classes/canonate.color}"}
entries:
  - name: Smite
    art: thor-hammer
    text: The shortest sermon.
    reach: touch
    against: AD
    damage: holy
    trick: Add your weapon’s die.
  - name: Benediction
    art: prayer
    text: Go with grace, and a little to the left.
    reach: range
    lasts: round
    scales: The target’s next attack has +2 for each X.
  - name: Hallow the Blade
    art: shining-sword
    text: It works on a ladle, if that is what there is.
    reach: touch
    lasts: scene
    trick: This weapon’s damage is holy, and its dice are rolled again on a 1.
  - name: Martyr’s Portion
    art: crown-of-thorns
    text: You have been hoping for a chance like this.
    reach: self
    quick: When a friend beside you is hit.
    trick: You take the damage in their place, less your Magic.
  - name: Intercession
    art: angel-wings
    text: You put in a word for them. It is a very quick word.
    reach: range
    quick: When an attack hits someone else.
    scales: Their defence against it rises by 2 for each X, which may make it a miss.
  - name: Vigil
    art: candle-light
    text: Someone is awake, so that the rest need not be.
    reach: touch
    lasts: day
    scales: Light a candle. Tests to creep within its light have −2 for each X.
  - name: Noonday
    art: sun
    text: A small piece of midsummer, delivered to the eyes.
    reach: range
    against: AD
    damage: holy
    condition: dazzled
  - name: Kneel
    art: kneeling
    text: Belief is optional. The posture is not.
    reach: range
    against: WD
    condition: prone
  - name: Sprinkle
    art: holy-water
    text: A little goes a long way, and so do they.
    reach: range
    against: AD
    damage: holy
    half_on_miss: true
    trick: Push the target 10 ft.
  - name: Sanctuary
    art: church
    text: It is a small church, and you are the roof.
    reach: self
    area: true
    lasts: scene
    scales: Friends have +X to all defences while they stay in the area.
  - name: Guardian
    art: angel-outfit
    text: It has other people to see, so do not dawdle.
    reach: range
    lasts: day
    scales: Once, the target adds 2 for each X to a d20 that it has just rolled.
  - name: Anathema
    art: wax-seal
    text: You read out their name, and heaven writes it down.
    reach: range
    against: WD
    lasts: scene
    feat: The target is vulnerable to holy damage, at your level.
  - name: Back to Bed
    art: holy-symbol
    text: The dead are reminded of the hour.
    reach: self
    area: true
    against: WD
    condition: frightened
    trick: It affects only undead, and pushes them 15 ft.
  - name: Borrowed Sword
    art: winged-sword
    text: It must be back by evensong.
    reach: range
    lasts: scene
    against: AD
    damage: holy
    feat: It strikes again on each of your turns, with one die.
  - name: Last Trump
    art: hunting-horn
    text: Only a rehearsal, but nobody tells them that.
    reach: self
    area: true
    against: SD
    damage: holy
    half_on_miss: true
    trick: It spares your friends.
  - name: Loving Cup
    art: holy-grail
    text: Wipe the rim, and pass it to the left.
    reach: self
    area: true
    lasts: scene
    scales: Each friend ignores the next 3 damage for each X.
    feat: Each also ends one condition.
  - name: Contempt
    art: gavel
    text: The court is higher than they supposed.
    reach: range
    against: WD
    damage: holy
    half_on_miss: true
    condition: dazed
  - name: A Word from Above
    art: hand-of-god
    text: The word is “down”.
    reach: range
    area: true
    against: WD
    damage: holy
    half_on_miss: true
    condition: prone
    trick: It spares your friends.
