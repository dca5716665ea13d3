help: The third of a hero's three cards, with skills that grow by level
extends: _rules
types:
  track: {choices: [odd, even, third, every]}
fields:
  hp: {type: integer, required: true, label: "Each level, add", count: hearts, help: Hearts for each level}
  tracks: {type: mapping, of: track, required: true, hidden: true, help: "How each skill grows, such as `{Fight: odd}`"}
  # Gear is named here and not referred to, so that a hero's pack of cards holds only what the hero carries.
  armour: {type: list, hidden: true, help: "The armour it may wear: any if left out, none if `[]`"}
  weapons: {type: list, hidden: true, help: "The weapons it may use: any if left out"}
  barred: {type: list, default: [], hidden: true, help: The weapons it may not use}
  starts: {type: text, prose: true, hidden: true, help: Its first gear}
  magic:
    fields: {school: {choices: [arcane, divine]}, track: track, score: score}
    hidden: true
    help: Its spells, the levels that give a slot, and the score whose modifier adds more
derive:
  copies: max(1, decks.heroes | selectattr('class', 'eq', entry) | list | length)
  best_casting: steps[tracks.Casting] | length if 'Casting' in tracks else 0
  wears: "'any' if armour is none else armour | join(', ') or 'none'"
  wields: "weapons | join(', ') if weapons else 'any but ' ~ barred | join(', ') if barred else 'any'"
  # The bonus of each skill at each level, for the rulebook.
  ladder: |-
    | Level | {{ steps.every | join(' | ') }} |
    {{ '|---' * 11 }}|
    {% for skill, track in tracks.items() %}
    | {{ skill }} |{% for level in steps.every %} {{ steps[track] | select('le', level) | list | length | signed }} {% if not loop.last %}|{% endif %}{% endfor %} |
    {% endfor %}
checks:
  - each: tracks
    that: key in pictures and key not in score_rows
    else: "`{{ key }}` is not a skill"
    hint: "the skills are {{ pictures | reject('in', score_rows) | join(', ') }}"
  - each: armour
    that: item | slug in decks.gear
    else: "there is no gear called {{ item }}"
    hint: &gear use a name from gear.yaml
  - each: weapons
    that: item | slug in decks.gear
    else: "there is no gear called {{ item }}"
    hint: *gear
  - each: barred
    that: item | slug in decks.gear
    else: "there is no gear called {{ item }}"
    hint: *gear
show:
  text: |-
    {% for track, levels in steps.items() if track in tracks.values() %}
    **+1 at level {{ levels | join(', ') }}:** {{ tracks.items() | selectattr(1, 'eq', track) | map('first') | join(', ') }}
    {% endfor %}
    {% if magic %}
    **Spells:** 1 each {{ '' if magic.track == 'every' else magic.track ~ ' ' }}level, + {{ magic.score }}
    {% endif %}
    **Armour:** {{ wears }}
    **Weapons:** {{ wields }}
