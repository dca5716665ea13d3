kind: class-sheet
title: Anima tracks
max_pages: 1
subtitle: "Anima track · spell die {=class.dice}"
blocks:
  - title: Your pool
    icon: magic-swirl
    note: Your pool is {=reference/anima.pool} + Magic. Cover that many circles with anima tokens, and take them off as you spend.
    shape: circle
    boxes: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"]
  - row:
      - title: In play
        icon: hourglass
        width: 2.4
        cards:
          - {label: Spells that last, icon: hourglass, note: Until they end}
          - {label: Quick spell, icon: lightning-helix, note: Its cost counts against your next turn}
      - column:
          - title: Running dry
            icon: bleeding-heart
            text: |
              **Burn** {=reference/anima.burn} HP for each anima that you lack. Only sleep heals it.

              **Rally** as an action, once between rests. Regain {=reference/anima.rally} anima plus half your level, and end a condition.

              **Rest** an hour to fill your pool, twice a day.
          - checks: [Rallied since resting, First rest, Second rest]
          - {title: Conditions on you, icon: knocked-out-stars, lines: 2}
  - title: Common spells
    icon: magic-palm
    entries: common
    columns:
      - {label: Spell, from: name, width: 2}
      - {label: Level, width: 0.6}
      - {label: Cost, width: 0.6}
      - {label: Reach, from: aim, width: 1}
      - {label: Attack, width: 0.8}
      - {label: Effect, from: summary, width: 8}
  - {title: By level, icon: upgrade, text: "{=reference/anima.levels}"}
entries:
  - {class: warlock, id: warlock}
  - {class: healer, id: healer}
  - {class: canonate, id: canonate}
  - {class: necromancer, id: necromancer}
  - {class: mystic, id: mystic}
