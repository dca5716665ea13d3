help: The numbers of Six Small Stats, and its odds
fields:
  most: {type: integer, hidden: true}
  points: {type: integer, hidden: true}
  target: {type: integer, hidden: true}
  die: {type: dice, hidden: true}
  health: {type: integer, hidden: true}
derive:
  expert_fails: "{{ chance('d6 + 4 < %s' % target) | fraction | replace('/', ' time in ') }}"
  odds: |-
    | Threat | Stat 0 | 1 | 2 | 3 |
    |---|--:|--:|--:|--:|
    {% for threat in decks.foes | map(attribute='threat') | unique | sort -%}
    | {{ threat }} |{% for stat in range(4) %} {{ chance('%s + %s >= %s' % (die, stat, threat)) | percent(0) }} |{% endfor +%}
    {% endfor %}
  bars: |-
    | Skill | Works | |
    |---|--:|---|
    {% for bonus in range(5) -%}
    {% set works = chance('d6 + %s >= %s' % (bonus, target)) -%}
    | {{ bonus | signed }} | {{ works | fraction(6) }} | {{ works | bar }} |
    {% endfor %}
