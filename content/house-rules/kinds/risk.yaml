help: A price paid for a better chance of learning a spell
fields:
  price: {type: text, prose: true, required: true, hidden: true}
  column: {type: text, required: true, hidden: true, help: Its short name on the research sheet}
  after: {type: text, prose: true, hidden: true, help: What follows}
  dice: {type: text, hidden: true, help: "The dice of its price, with L for the spell's level"}
  unit: {type: text, hidden: true, help: What those dice count}
derive:
  color: decks.reference.learning.color
  roll: dice | replace('+ L', '+ spell level') | replace('*', '×') if dice
  means: |-
    {% if dice and 'L' in dice %}
    | Spell level {% for n in [1, 3, 5, 7] %}| {{ n }} {% endfor %}|
    |---|:-:|:-:|:-:|:-:|
    | Mean {{ unit }} {% for n in [1, 3, 5, 7] %}| {{ mean(dice | replace('L', n)) }} {% endfor %}|
    {% endif %}
show:
  subtitle: "Risk · tick {{ column }}"
  badge: "+1"
  text:
    - "{{ '*' ~ text ~ '*' if text }}"
    - "**Pay.** {{ price }}"
    - "{{ '**Then.** ' ~ after if after }}"
    - means
