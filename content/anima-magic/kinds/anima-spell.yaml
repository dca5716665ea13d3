help: A spell whose cost and least level follow from its parts
extends: _learnt
fields:
  reach: {choices: [self, touch, range], required: true, hidden: true}
  area: {type: boolean, hidden: true, help: It takes in everyone near the spot}
  lasts: {choices: [round, scene, day], hidden: true, help: A round if it inflicts a condition}
  quick: {type: text, prose: true, hidden: true, help: When it may be cast out of turn}
  damage: {type: text, hidden: true, help: "X buys dice of this sort of damage, such as `fire`"}
  heals: {type: boolean, hidden: true, help: X buys dice of healing}
  scales: {type: text, prose: true, hidden: true, help: "What X buys, if not dice"}
  half_on_miss: {type: boolean, hidden: true}
  trick: {type: text, prose: true, hidden: true, help: A small effect that no other part gives}
  feat: {type: text, prose: true, hidden: true, help: A large one}
  level: {type: integer, min: 1, hidden: true, help: "Worked out from the cost; give it only to hold a spell back"}
derive:
  lasts: "'round' if condition"
  buys: "[damage, heals, scales] | select | list | length"
  used: >-
    [reach, against and against != 'AD' and 'defence', area and 'area', lasts, quick and 'quick',
    half_on_miss and 'miss', trick and 'trick', feat and 'feat']
  parts: "(decks.parts | selectattr('id', 'in', used) | selectattr('price') | list) + ([condition] if condition else [])"
  fixed: parts | sum(attribute='price')
  each_x: decks.parts.x.price if buys else 0
  x: "{{ each_x if each_x > 1 }}X"
  cost: "{{ [fixed, buys and x] | select | join('+') }}"
  least_level: max(1, fixed + each_x - game.over_level)
  level: least_level
  bill: >-
    {% for part in parts %}{{ part.price }} {{ against if part == 'defence' else part.word }}{{ ' + ' if buys or not loop.last }}{% endfor %}{{ x if buys }}
  roll: "{{ 'X' ~ class.die ~ ' + Magic' if class }}"
  attack: "{{ 'vs ' ~ against if against else '–' }}"
  aim: "{{ 'Around you' if area and reach == 'self' else reach | replace('range', 'ranged') | capitalize ~ (', area' if area else '') }}"
  effect: >-
    {% if damage %}{{ roll }} {{ damage }} damage{{ ' (X' ~ class.undead_die ~ ' to undead)' if class.undead_die }}{{ ', or half on a miss' if half_on_miss }}.{% endif %}
    {% if heals %}Heals {{ roll }} HP.{% endif %}
    {% if condition %}The target is **{{ condition.name }}**.{% endif %}
    {{ [scales, trick, feat] | select | join(' ') }}
  summary: "{{ '*Quick:* ' ~ quick if quick }} {{ effect }} {{ '*Lasts a ' ~ lasts ~ '.*' if lasts }}"
  ladder: |-
    {% set levels = range(level, min(level + 4, game.top_level) + 1) %}| Level {% for n in levels %}| {{ n }} {% endfor %}|
    |---|{{ ':-:|' * levels | length }}
    | Highest X {% for n in levels %}| {{ (n + game.over_level - fixed) // max(1, each_x) }} {% endfor %}|
checks:
  - that: fixed or buys
    else: "every spell costs something, and {{ name }} has no part to pay for"
    hint: "give it `damage`, `heals`, `scales` or a `trick`"
  - that: buys <= 1
    else: "X buys one thing, and {{ name }} spends it on {{ buys }}"
    hint: "keep one of `damage`, `heals` and `scales`"
  - that: level >= least_level
    at: level
    else: "{{ name }} costs at least {{ fixed + each_x }} anima, and level {{ level }} can spend {{ level + game.over_level }} a turn"
    hint: "raise its level to {{ least_level }}, or drop a part"
  - that: level <= game.top_level
    else: "{{ name }} needs level {{ level }}, and the game stops at {{ game.top_level }}"
    hint: drop a part
  - that: against or not damage
    at: damage
    else: "nothing is certain, so {{ name }} must hit to deal damage"
    hint: "give it a defence to attack, such as `against: AD`"
  - that: damage or not half_on_miss
    at: half_on_miss
    else: "{{ name }} pays for damage on a miss, and deals none"
    hint: "give it `damage`, or remove this line"
  - that: class or not (damage or heals)
    else: "{{ name }} rolls dice, and a common spell has no class to say which"
    hint: "move it to a class's deck, or use `scales`"
show:
  subtitle: "{{ class.name if class else 'Common' }} · level {{ level }}"
  badge: cost
  stats:
    - {label: Attack, value: "{{ attack }}", icon: crossed-swords, when: against}
    - {label: Reach, value: "{{ aim }}", icon: archery-target}
    - {label: Lasts, value: "{{ lasts | capitalize }}", icon: hourglass, when: lasts}
  text:
    - "{{ '*' ~ text ~ '*' if text }}"
    - "{{ '**Quick.** ' ~ quick if quick }}"
    - "**{{ 'Hit' if against else 'Effect' }}.** {{ effect | trim }}"
    - "{{ ladder if buys }}"
  footer: "Cost: {{ bill }}"
