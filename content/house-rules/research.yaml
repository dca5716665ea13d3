kind: sheet
title: Spell research
color: "#47307d"
max_pages: 1
entries:
  - name: Spell Research
    subtitle: What you learnt, and what it took
    art: burning-book
    frieze: [candle-light, white-tower, fizzing-flask, book-pile]
    blocks:
      - fields: [{label: Magician, width: 3}, {label: Player, width: 2}, Level]
      - title: Tries
        icon: spell-book
        note: Tick each risk, and pay for it. Then roll a d{=reference/learning.sides}, and learn the spell on {=reference/learning.base} + risks or less.
        table:
          - {label: Spell, width: 3}
          - {label: "{=risks/seclusion.column}", icon: "{=risks/seclusion.art}", boxes: 1}
          - {label: "{=risks/materials.column}", icon: "{=risks/materials.art}", boxes: 1}
          - {label: "{=risks/demon.column}", icon: "{=risks/demon.art}", boxes: 1}
          - {label: "{=risks/mortification.column}", icon: "{=risks/mortification.art}", boxes: 1}
          - {label: "{=risks/drugs.column}", icon: "{=risks/drugs.art}", boxes: 1}
          - {label: "{=risks/experiments.column}", icon: "{=risks/experiments.art}", boxes: 1}
          - {label: "{=risks/tutor.column}", icon: "{=risks/tutor.art}", boxes: 1}
          - {label: "{=risks/catastrophe.column}", icon: "{=risks/catastrophe.art}", boxes: 1}
          - {label: "{=risks/mark.column}", icon: "{=risks/mark.art}", boxes: 1}
          - {label: "{=risks/apprentice.column}", icon: "{=risks/apprentice.art}", boxes: 1}
          - {label: Learnt, boxes: 1, shape: circle}
        rows: 8
      - text: "{=reference/learning.odds}"
      - row:
          - {title: Owed to demons, icon: devil-mask, table: [Demon, Price, {label: Due, width: 0.5}], rows: 3}
          - {title: Apprentices, icon: broom, lines: 4}
      - row:
          - {title: Habits and marks, icon: burning-eye, lines: 3}
          - {title: Enemies and places to avoid, icon: burning-forest, lines: 3}
  - name: Bad Company
    subtitle: Two kinds of help, both regrettable
    art: devil-mask
    frieze: [imp, broom, pointy-hat]
    blocks:
      - entries: tables/demons
      - row:
          - {width: 3, table: [Name and epithet, Appears as, Wants], rows: 3}
          - drawing: As last seen
      - entries: tables/apprentices
      - row:
          - {width: 3, table: [Name and epithet, Is, Has so far], rows: 3}
          - drawing: Before the accident
