help: A hero, whose numbers follow from a class, a level and four scores
fields:
  class: {type: reference, to: classes, required: true, hidden: true}
  level: {type: integer, min: 1, required: true, hidden: true}
  str: {type: integer, required: true, signed: true, group: scores}
  dex: {type: integer, required: true, signed: true, group: scores}
  con: {type: integer, required: true, signed: true, group: scores}
  wis: {type: integer, required: true, signed: true, group: scores}
  gear: {type: list, hidden: true}
derive:
  game: decks.reference.anima
  color: class.color
  art: class.art
  magic: {value: wis, signed: true}
  melee: {value: str, signed: true}
  pool: game.pool + magic
  casts: 0 if class.martial else 1
  anima_tokens: pool * casts
  limit: level + game.over_level
  feet: game.feet + game.feet_a_level * level
  rally: game.rally + ceil(level / 2)
  weapon_dice: game.die_levels | select('le', level) | list | length
  blow: "{{ weapon_dice }}{{ class.weapon_die }}{{ melee | signed if melee }}"
  hp: {value: class.hp + con + class.hp_a_level * (level - 1), label: HP, group: body}
  ad: {value: game.defence + dex + class.armour, label: AD, group: body}
  ed: {value: game.defence + dex, label: ED, group: body}
  sd: {value: game.defence + con, label: SD, group: body}
  wd: {value: game.defence + wis, label: WD, group: body}
  points: (game.scores | sum) + weapon_dice - 1
checks:
  - that: str + dex + con + wis == points
    else: "a hero of level {{ level }} has scores that total {{ points }}; {{ name }}'s total {{ str + dex + con + wis }}"
    hint: "share out {{ game.spread }}, then add 1 at each of levels {{ game.growth_levels }}"
show:
  subtitle: "{{ class.name }} · level {{ level }}"
  stats: [str, dex, con, wis, hp, ad, ed, sd, wd]
