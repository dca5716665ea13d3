help: A controlled zombie, whose numbers all follow from its hit dice
extends: card
data:
  human_pace: 120
fields:
  hd: {type: integer, min: 1, required: true, hidden: true}
derive:
  ac_bonus: {value: hd, label: AC bonus, signed: true, icon: checked-shield}
  fights_as: {value: "{{ hd }} HD", label: Hits and saves, icon: crossed-swords}
  pace: human_pace * 3 // 4
  damage: "'d6'"
defaults:
  color: "#39463a"
show:
  subtitle: "Needs a master of level {{ hd }}"
  badge: hd
  stats: [ac_bonus, fights_as]
  text:
    - text
    - "**Deals** {{ damage }}, or its weapon’s damage.\n**Moves** {{ pace }} ft to a human’s {{ human_pace }}."
    - "**HD** {{ '☐' * hd }}\n**HP** ____ **Name** _________"
