help: A character's traits, with their standing, repute and leaning
fields:
  class: {type: text, required: true, hidden: true}
  level: {type: integer, min: 1, required: true, hidden: true}
  scores: {type: mapping, of: {type: integer, min: 1, max: 20}, required: true, hidden: true, help: Both sides of every pair}
  main: {type: list, required: true, hidden: true}
  god: {type: text, hidden: true, help: "The trait of a cleric's god"}
derive:
  rules: decks.reference.traits
  color: rules.color
  lefts: decks.pairs | map(attribute='left') | list
  traits: lefts + decks.pairs | map(attribute='right') | list
  duties: (rules.required[class | lower] | default([])) + ([god] if god else [])
  needs: min(rules.weak + level, rules.most_needed)
  main_scores: scores | items | selectattr(0, 'in', main) | map(attribute=1) | list
  standing:
    value: (main_scores | select('ge', needs) | list | length) - (main_scores | select('le', rules.weak) | list | length)
    signed: true
  outcome: lookup(rules.standings, standing, 'paladin' if class | lower == 'paladin' else 'result')
  repute: scores | items | selectattr(1, 'ge', rules.famous) | map(attribute=0) | join(', ')
  leftward: scores | items | selectattr(0, 'in', lefts) | selectattr(1, 'gt', rules.weak) | list | length
  reads_as: "'Good' if leftward >= rules.leaning else 'Evil' if lefts | length - leftward >= rules.leaning else 'Neither'"
  pairs: |-
    | Trait | | | Opposite |
    |--:|:-:|:-:|---|
    {% for pair in decks.pairs if pair.left in scores and pair.right in scores %}
    | {{ '**★ %s**' % pair.left if pair.left in main else pair.left }} | {{ scores[pair.left] }} | {{ scores[pair.right] }} | {{ '**%s ★**' % pair.right if pair.right in main else pair.right }} |
    {% endfor %}
checks:
  - each: scores
    that: key in traits
    else: "{{ key }} is not a trait"
    hint: "the traits are {{ traits | join(', ') }}"
  - each: decks.pairs
    that: item.left in scores and item.right in scores
    at: scores
    else: "{{ name }} needs scores for both {{ item.left }} and {{ item.right }}"
    hint: "roll 3d6 for one, and take that from {{ rules.total }} for the other"
  - each: decks.pairs
    when: item.left in scores and item.right in scores
    that: scores[item.left] + scores[item.right] == rules.total
    at: "scores.{{ item.left }}"
    else: "a pair sums to {{ rules.total }}; {{ name }}'s {{ item.left }} and {{ item.right }} make {{ scores[item.left] + scores[item.right] }}"
    hint: "make {{ item.right }} {{ rules.total - scores[item.left] }}, or change {{ item.left }}"
  - each: main
    that: item in traits
    else: "{{ item }} is not a trait"
    hint: "the traits are {{ traits | join(', ') }}"
  - that: main | length == rules.mains == main | unique | list | length
    at: main
    else: "a character has exactly {{ rules.mains }} main traits; {{ name }} lists {{ main | length }}{{ ', with a repeat' if main | unique | list != main }}"
    hint: "name {{ rules.mains }} different traits"
  - each: duties
    that: item in main
    at: main
    else: "a {{ class | lower }} must have {{ item }} as a main trait"
    hint: swap it for one of the others
  - that: god or class | lower != 'cleric'
    at: class
    else: "a cleric's god asks for a trait, and {{ name }} names none"
    hint: "add one, as in `god: Honest`"
show:
  subtitle: "{{ class }}, level {{ level }}"
  stats:
    - {label: Requirement, value: "{{ needs }}"}
    - standing
    - {label: Reads as, value: "{{ reads_as }}"}
  text: ["{{ '*' ~ text ~ '*' if text }}", pairs]
  abilities:
    - {name: Result, text: "{{ outcome }}."}
    - {name: Known as, text: "{{ repute ~ '.' if repute }}"}
  footer: ★ is a main trait
