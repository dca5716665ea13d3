kind: class-sheet
title: Class sheets
max_pages: 1
subtitle: "{=class.subtitle}"
_who: &who
  fields: [{label: Name, width: 3}, {label: Player, width: 2}, {label: Level, width: 1.4, note: "+{=class.hp_a_level} HP for each new one"}]
_body: &body
  row:
    - title: Scores
      icon: biceps
      shape: arch
      boxes: [{label: Str, note: Melee}, {label: Dex, note: Turn order}, {label: Con, note: Health}, {label: Wis, note: Magic}]
    - title: Defences
      icon: checked-shield
      shape: shield
      boxes:
        - {label: Armour, from: ad, note: "AD: Evasion + {=class.armour}"}
        - {label: Evasion, from: ed, note: "ED: {=reference/anima.defence} + Dex"}
        - {label: Stamina, from: sd, note: "SD: {=reference/anima.defence} + Con"}
        - {label: Will, from: wd, note: "WD: {=reference/anima.defence} + Wis"}
_hp: &hp {label: Max HP, from: hp, note: "{=class.hp} + Con at first"}
_blow: &blow {label: "{=class.weapon}", from: blow, note: "{=class.weapon_die} + Melee"}
_gear: &gear {title: Gear, icon: knapsack, lines: 3}
blocks:
  - *who
  - *body
  - row:
      - title: Body
        icon: hearts
        boxes: [*hp, HP now, {label: HP burnt, note: Until you sleep}, *blow]
      - title: Anima
        icon: magic-swirl
        shape: circle
        boxes:
          - {label: Pool, note: "{=reference/anima.pool} + Magic"}
          - {label: Limit, note: "Level + {=reference/anima.over_level}"}
          - {label: Range, from: feet, note: "{=reference/anima.feet} + {=reference/anima.feet_a_level}/level"}
          - {label: Rally, note: "{=reference/anima.rally} + ½ level"}
  - title: Spells
    icon: spell-book
    note: You know all that your level allows. The spells common to all casters are on your anima track.
    entries: "{=class.id}"
    columns:
      - {label: Spell, from: name, width: 2}
      - {label: Level, width: 0.6}
      - {label: Cost, width: 0.6}
      - {label: Reach, from: aim, width: 1.35}
      - {label: Attack, width: 0.8}
      - {label: Effect, from: summary, width: 8}
  - *gear
entries:
  - {class: warlock, id: warlock, variants: [{id: ysolt, character: heroes/ysolt}]}
  - {class: healer, id: healer, variants: [{id: comfrey, character: heroes/comfrey}]}
  - {class: canonate, id: canonate, variants: [{id: anselm, character: heroes/anselm}]}
  - {class: necromancer, id: necromancer, variants: [{id: corvin, character: heroes/corvin}]}
  - {class: mystic, id: mystic, variants: [{id: sabeth, character: heroes/sabeth}]}
  - class: warrior
    id: warrior
    variants: [{id: hild, character: heroes/hild}]
    blocks:
      - *who
      - *body
      - {title: Body, icon: hearts, boxes: [*hp, HP now, {label: Weapon dice, note: By level}, *blow]}
      - title: Powers
        icon: crossed-swords
        note: "You know all that your level allows. Weapon dice: {=reference/anima.weapon_dice}."
        entries: warrior
        columns:
          - {label: Power, from: name, width: 2.4}
          - {label: Level, width: 0.6}
          - {label: Attack, width: 1.1}
          - {label: Effect, from: summary, width: 8}
      - *gear
