kind: anima-spell
title: Healer spells
class: healer
back: {name: Healer, art: caduceus, color: "{=classes/healer.color}"}
entries:
  - name: Knit
    art: hand-bandage
    text: Flesh remembers its shape. You only have to jog its memory.
    reach: touch
    heals: true
  - name: Purge
    art: vomiting
    text: It has to come out somewhere. Bring a bucket.
    reach: touch
    scales: The target rolls d20 + 2 for each X. On 10 or more, one condition or poison ends.
  - name: Callus
    art: animal-hide
    text: Twenty years of hard work, applied all over.
    reach: touch
    lasts: scene
    scales: The target ignores the next 5 damage for each X.
  - name: Hare’s Heart
    art: rabbit
    text: Three hundred beats a minute, and every one says go.
    reach: touch
    lasts: scene
    scales: Each of the target’s moves is 10 ft longer for each X.
  - name: Borrowed Sinew
    art: biceps
    text: Tomorrow’s strength, today. Tomorrow will have something to say about it.
    reach: touch
    lasts: scene
    scales: The target has +X to weapon damage and to Strength tests.
  - name: Dead Leg
    art: knee-cap
    text: There is a nerve just there. Yes, that one.
    reach: touch
    against: AD
    damage: bodily
    condition: slowed
  - name: Stitch in Time
    art: sewing-needle
    text: The wound closes behind the blade, like water behind an oar.
    reach: range
    quick: When someone takes damage.
    heals: true
  - name: Share the Load
    art: transfuse
    text: A trouble shared is, for once, exactly halved.
    reach: touch
    lasts: scene
    feat: Touch two willing people. Damage to either is split evenly between them.
  - name: Ague
    art: thermometer-hot
    text: You have cured a great many fevers, and you kept them.
    reach: range
    against: SD
    condition: weakened
  - name: Ward Round
    art: healing
    text: Next. Next. Next. Next.
    reach: self
    area: true
    heals: true
    trick: It passes over anyone that you choose.
  - name: Smelling Salts
    art: bottle-vapors
    text: Nobody has ever asked for a second sniff.
    reach: range
    quick: When someone gains a condition.
    feat: They roll a d20, and on 6 or more it ends.
  - name: Green Shoots
    art: sprout
    text: Do not pick at it. It is still growing.
    reach: range
    lasts: scene
    feat: The target heals HP equal to your Magic as each of its turns starts.
  - name: Not Yet
    art: heart-wings
    text: You take Death by the sleeve and point out the queue.
    reach: range
    quick: When someone falls to 0 HP.
    heals: true
    feat: They stay standing, and may attack at once.
  - name: Mountain Air
    art: lungs
    text: A fortnight by a lake, in one breath.
    reach: self
    area: true
    lasts: day
    scales: Tests against smoke, drowning and weariness have +2 for each X.
  - name: Cramp
    art: muscle-up
    text: Every muscle at once, and no two agreeing.
    reach: range
    against: SD
    damage: bodily
    condition: held
  - name: Spare Heart
    art: heart-shield
    text: You never say where you get them.
    reach: range
    lasts: day
    scales: Once, at 0 HP, the target gains 10 HP for each X.
    feat: It stays standing.
  - name: Going Round
    art: fly
    text: There is a lot of it about, suddenly.
    reach: range
    area: true
    lasts: scene
    against: SD
    condition: weakened
  - name: Clean Bill
    art: health-potion
    text: Signed, sealed and quite illegible.
    reach: range
    area: true
    heals: true
    trick: It passes over foes.
    feat: Each friend also ends one condition.
