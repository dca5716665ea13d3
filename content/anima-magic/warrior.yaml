kind: power
title: Warrior powers
class: warrior
back: {name: Warrior, art: visored-helm, color: "{=classes/warrior.color}"}
entries:
  - {name: Honest Blow, art: broadsword, level: 1, against: AD, text: "It goes where it looks as if it is going."}
  - name: Measured Cut
    art: sword-slice
    text: Less of a blow than an appointment.
    level: 1
    against: AD
    to_hit: 5
    deals: melee
  - name: Haymaker
    art: axe-swing
    text: They can see it coming from the next parish.
    level: 1
    against: AD
    to_hit: -4
    extra_dice: 1
  - name: Shoulder Charge
    art: charging-bull
    text: An argument from momentum.
    level: 1
    against: SD
    deals: melee
    also: Push the target 10 ft, and follow it if you like.
  - name: Come On, Then
    art: shouting
    text: You mention their mother, their sword, and a likeness between the two.
    level: 1
    against: WD
    deals: nothing
    also: Any foe that can hear you may be the target. For a round, it has −5 to attack anyone else.
  - name: Trip
    art: foot-trip
    text: People guard their heads and forget what those are standing on.
    level: 2
    against: ED
    deals: melee
    condition: prone
  - name: Get Behind Me
    art: shield-bash
    text: Wizards are expensive, and dent easily.
    level: 2
    quick: When a friend beside you is attacked.
    also: Swap places. The attack is against you.
  - name: Feint
    art: sideswipe
    text: A lie, told with the whole arm.
    level: 3
    against: WD
    deals: melee
    condition: exposed
  - name: Only a Scratch
    art: bandage-roll
    text: You decline to look at it.
    level: 3
    use: once a fight
    also: Heal 3 HP for each of your levels.
  - name: Follow Through
    art: sword-spin
    text: It seemed a pity to stop.
    level: 4
    against: AD
    use: once a fight
    also: Attack another foe beside you, and so on until you miss. Nobody is attacked twice.
  - name: Riposte
    art: riposte
    text: Thank them for the opening.
    level: 5
    quick: When a foe beside you misses you.
    against: AD
    deals: melee
  - name: Pommel
    art: sword-hilt
    text: The other end is also a weapon.
    level: 6
    against: SD
    deals: melee
    condition: dazed
  - name: None Shall Pass
    art: halt
    text: You are, for present purposes, a door.
    level: 7
    quick: When a foe tries to leave your side.
    against: ED
    deals: nothing
    condition: held
  - name: Butter Fingers
    art: drop-weapon
    text: A twist of the wrist. Theirs.
    level: 8
    against: ED
    to_hit: -2
    deals: nothing
    also: The target’s weapon lands 10 ft away. It deals half damage until it has one again.
  - name: Dress the Line
    art: rally-the-troops
    text: A voice that has been heard across three battles and a wedding.
    level: 9
    use: once a fight
    also: Each friend who can hear you moves 10 ft, or ends a condition.
  - name: Too Busy to Die
    art: enrage
    text: It will have to wait.
    level: 10
    use: once a fight
    quick: When you fall to 0 HP.
    also: Stay standing, with HP equal to your level.
  - name: The One in the Ballad
    art: sword-brandish
    text: They will get your name wrong, but not this.
    level: 12
    use: once a fight
    against: AD
    extra_dice: 3
    also: Foes that see it land are **Frightened** for a round.
