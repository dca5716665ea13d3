kind: sheet
name: Personality
subtitle: Who you turned out to be
art: drama-masks
color: "#1d5560"
frieze: [angel-wings, shaking-hands, scales, backstab, devil-mask]
max_pages: 1
blocks:
  - fields: [{label: Name, width: 3}, {label: Class, width: 2}, Level]
  - title: Traits
    icon: scales
    note: Roll 3d6 for either side; each pair sums to {=reference/traits.total}. Tick exactly {=reference/traits.mains} main traits.
    entries: pairs
    columns:
      - {label: Main, boxes: 1}
      - {label: Trait, from: left, width: 1.4}
      - {label: Score, width: 0.8}
      - {label: Score, width: 0.8}
      - {label: Opposite, from: right, width: 1.4}
      - {label: Main, boxes: 1}
      - {label: Tested when, from: text, width: 3.4}
  - row:
      - column:
          - title: Where you stand
            icon: laurel-crown
            shape: arch
            boxes:
              - {label: Requirement, note: "{=reference/traits.weak} + level, to {=reference/traits.most_needed}"}
              - {label: Standing, note: Sum of the mains}
              - {label: Lean left, note: "Good at {=reference/traits.leaning}"}
              - {label: Lean right, note: "Evil at {=reference/traits.leaning}"}
          - title: Known by repute
            icon: lyre
            note: Traits of {=reference/traits.famous} or more, and the story that is told of each.
            lines: 3
          - {title: Deeds that changed you, icon: quill-ink, lines: 3}
      - title: In play
        icon: dice-twenty-faces-twenty
        panel: true
        column:
          - text: "{=reference/traits.text}"
          - title: What the world sees
            icon: public-speaker
            text: >-
              **Good or evil.** If {=reference/traits.leaning} or more pairs are higher on the left, you read as good. If as many are
              higher on the right, you read as evil.
          - {title: Required main traits, icon: wax-seal, text: "{=reference/traits.duties}"}
