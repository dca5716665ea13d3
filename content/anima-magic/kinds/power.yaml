help: A martial power, which costs no anima
extends: _learnt
fields:
  level: {type: integer, min: 1, required: true, hidden: true}
  use: {choices: [at will, once a fight], default: at will, hidden: true}
  to_hit: {type: integer, default: 0, hidden: true}
  deals: {choices: [dice, melee, nothing], default: dice, hidden: true, help: "Weapon dice + Melee, Melee alone, or nothing"}
  extra_dice: {type: integer, min: 1, hidden: true}
  quick: {type: text, prose: true, hidden: true, help: When it may be used out of turn}
  also: {type: text, prose: true, hidden: true, help: What else it does}
derive:
  attack: "{{ ((to_hit | signed ~ ' ' if to_hit else '') ~ 'vs ' ~ against) if against else '–' }}"
  effect: >-
    {% if against and deals == 'dice' %}Weapon dice + Melee damage{{ ', with ' ~ extra_dice ~ (' extra die' if extra_dice == 1 else ' extra dice') if extra_dice }}.{% endif %}
    {% if against and deals == 'melee' %}Damage equal to your Melee.{% endif %}
    {% if condition %}The target is **{{ condition.name }}** for a round.{% endif %}
    {{ also or '' }}
  summary: "{{ '*Once a fight.*' if use != 'at will' }} {{ '*Quick:* ' ~ quick if quick }} {{ effect }}"
  ladder: |-
    | From level {% for n in game.die_levels %}| {{ n }} {% endfor %}|
    |---|{{ ':-:|' * game.die_levels | length }}
    | Dice to roll {% for n in game.die_levels %}| {{ loop.index + (extra_dice or 0) }} {% endfor %}|
checks:
  - that: class and class.martial
    at: class
    else: "{{ name }} is a power, and only a martial class has those"
    hint: "name a class that says `martial: true`"
show:
  subtitle: "{{ class.name }} · level {{ level }}"
  stats:
    - {label: Attack, value: "{{ attack }}", icon: crossed-swords, when: against}
    - {label: Use, value: "{{ use | capitalize }}", icon: hourglass}
  text:
    - "{{ '*' ~ text ~ '*' if text }}"
    - "{{ '**Quick.** ' ~ quick if quick }}"
    - "**{{ 'Hit' if against else 'Effect' }}.** {{ effect | trim }}"
    - "{{ ladder if against and deals == 'dice' }}"
  footer: Costs no anima
