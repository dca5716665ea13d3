help: The figures of personality traits
fields:
  total: {type: integer, required: true, hidden: true, help: What each pair sums to}
  mains: {type: integer, min: 1, required: true, hidden: true, help: How many main traits}
  weak: {type: integer, required: true, hidden: true, help: The highest score that counts against you}
  most_needed: {type: integer, required: true, hidden: true}
  famous: {type: integer, required: true, hidden: true, help: The least score known by repute}
  leaning: {type: integer, required: true, hidden: true, help: The pairs that read as good or evil}
  required: {type: mapping, of: list, required: true, hidden: true, help: The main traits that each class must take}
  standings: {type: table, columns: {total: range, result: text, paladin: text}, required: true, hidden: true}
derive:
  strong: weak + 1
  highest: total - 1
  outcomes: table(standings, ['Total', 'Most classes', 'A paladin'])
  duties: |-
    {% for class, traits in required | items %}
    - **{{ class | capitalize }}:** {{ traits | join(', ') }}{{ " and the god’s own" if class == 'cleric' }}
    {% endfor %}
