help: The numbers of Assets and Complications, and its odds
fields:
  lowest: {type: integer, hidden: true}
  highest: {type: integer, hidden: true}
  typical: {type: integer, hidden: true}
  target: {type: integer, hidden: true}
  weapons: {type: mapping, of: dice, hidden: true}
  armours: {type: mapping, of: integer, hidden: true}
derive:
  example: "{{ chance('d20 + %s + 2d6kh1 >= %s' % (12 - typical, target)) | fraction(720) | replace('/', ' times in ') }}"
  odds: |-
    | Score | 8 | 10 | 12 | 14 |
    |---|--:|--:|--:|--:|
    {% for net in range(3, -4, -1) -%}
    {% set extra = '%s %sd6kh1' % ('+' if net > 0 else '-', net | abs) if net else '' -%}
    | {{ net | abs or 'Neither' }} {{ 'asset' if net > 0 else 'complication' if net else '' }}{{ 's' if net | abs > 1 else '' }} |
    {%- for score in (8, 10, 12, 14) %} {{ chance('d20 + %s - %s %s >= %s' % (score, typical, extra, target)) | percent(0) }} |{% endfor +%}
    {% endfor %}
  bars: >-
    {{ {'No assets': chance('d20 >= %s' % target), 'One': chance('d20 + d6 >= %s' % target),
    'Two': chance('d20 + 2d6kh1 >= %s' % target), 'Three': chance('d20 + 3d6kh1 >= %s' % target)}
    | chart(['Score %s' % typical, 'Succeeds'], 0, 1) }}
