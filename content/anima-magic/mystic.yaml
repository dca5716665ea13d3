kind: anima-spell
title: Mystic spells
class: mystic
back: {name: Mystic, art: third-eye, color: "{=classes/mystic.color}"}
entries:
  - name: Honeyed Tongue
    art: dripping-honey
    text: The words are the same. They just seem to have been to a better school.
    reach: touch
    lasts: scene
    scales: Tests to persuade or deceive have +2 for each X.
  - name: Nobody Much
    art: hooded-figure
    text: Seen clearly by all, and of interest to none.
    reach: self
    lasts: scene
    scales: You have +X to all defences, and to tests to go unnoticed, until you attack.
  - name: Splitting Headache
    art: brain-freeze
    text: You think of something very large, in someone else’s head.
    reach: touch
    against: WD
    damage: mind
  - name: After You
    art: body-swapping
    text: Good manners, imposed from outside.
    reach: range
    trick: A friend moves 15 ft at once, and may pass through foes.
  - name: Behind You
    art: distraction
    text: The oldest trick there is, with the force of revelation.
    reach: range
    against: WD
    condition: exposed
  - name: Second Thoughts
    art: uncertainty
    text: Is this really what they wanted from life?
    reach: range
    quick: When a foe’s attack hits.
    trick: The foe rolls that attack again, and keeps the new roll.
  - name: Tip of the Tongue
    art: brain-leak
    text: They came in here to do something.
    reach: range
    against: WD
    condition: dazed
  - name: Old Friend
    art: shaking-hands
    text: It must be years! How is your mother?
    reach: touch
    against: WD
    condition: charmed
    lasts: scene
  - name: Old Grudge
    art: backstab
    text: Everyone has a colleague that they have been meaning to speak to.
    reach: range
    against: WD
    feat: The target at once attacks someone beside it, of your choice.
  - name: Which One?
    art: two-shadows
    text: All three say that they are the real one.
    reach: range
    lasts: scene
    feat: The target has two doubles. A hit on it breaks one instead, on a d20 of 11 or more.
  - name: Stage Fright
    art: theater-curtains
    text: Everyone is watching, and the sword feels silly.
    reach: range
    against: WD
    condition: weakened
  - name: Natural Leader
    art: crown
    text: Nobody remembers voting.
    reach: self
    area: true
    lasts: scene
    scales: Friends have +X to attacks and to WD while they stay in the area.
  - name: Night Terror
    art: terror
    text: The thing under the bed has kept their address.
    reach: range
    against: WD
    damage: mind
    condition: frightened
    half_on_miss: true
  - name: Earworm
    art: lyre
    text: Eight bars, and it never reaches the ninth.
    reach: range
    lasts: scene
    against: WD
    damage: mind
    condition: exposed
  - name: Hard Look
    art: mirror-mirror
    text: They see themselves as others do.
    reach: range
    quick: When a foe misses you.
    against: WD
    damage: mind
    condition: frightened
  - name: Long Afternoon
    art: sleepy
    text: A warm room, a large lunch, and someone explaining drains.
    reach: range
    area: true
    against: WD
    condition: slowed
    lasts: scene
    trick: Tests to creep past the target have +5.
  - name: Life and Soul
    art: duality-mask
    text: What a pity it would be to spoil the evening.
    reach: range
    area: true
    lasts: scene
    against: WD
    condition: charmed
  - name: Lost Thread
    art: brainstorm
    text: Where was everybody?
    reach: range
    area: true
    against: WD
    damage: mind
    half_on_miss: true
    condition: dazed
