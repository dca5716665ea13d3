kind: blank
title: My Hero
circles: &circles 6
name: My Hero
subtitle: Be anyone you like
art: pencil
frieze: [fairy-wand, feathered-wing, umbrella, sitting-dog]
copies: 4
max_pages: 1
blocks:
  - fields: [My hero’s name, What my hero is]
  - row:
      - {drawing: Draw your hero here, width: 2, height: 3.4in}
      - width: 1.35
        column:
          - text: Colour in **{=odds/roll.points} circles** altogether. Each is +1.
          - {title: Brains, icon: light-bulb, note: "Think, spot, remember", track: {boxes: *circles, shape: circle}}
          - {title: Charm, icon: charm, note: "Ask, joke, be kind", track: {boxes: *circles, shape: circle}}
          - {title: Body, icon: biceps, note: "Run, climb, push", track: {boxes: *circles, shape: circle}}
          - {title: My hero loves, icon: round-star, lines: 2}
  - title: My {=odds/roll.things} things
    icon: knapsack
    note: Draw anything! A mighty thing fills {=odds/roll.mighty} frames.
    row:
      - {drawing: One, height: 1.9in}
      - {drawing: Two, height: 1.9in}
      - {drawing: Three, height: 1.9in}
