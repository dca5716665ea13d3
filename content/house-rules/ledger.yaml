kind: sheet
name: Caravan Ledger
subtitle: Every night survived is money in the bank
art: old-wagon
color: "#7a5612"
frieze: [cellar-barrels, wooden-crate, direction-sign, two-coins]
max_pages: 1
blocks:
  - fields: [{label: Company, width: 2}, {label: Banks at, width: 2}, Notes in hand]
  - title: Runs
    icon: horizon-road
    note: Returns are units sold × checks × {=reference/caravans.rate}. A unit costs one note of {=reference/caravans.price} coins, which comes back when it is sold.
    table:
      - {label: Goods, width: 2}
      - {label: From and to, width: 2.4}
      - {label: Bought, note: units, width: 0.8}
      - {label: Checks, note: "Two a hex: day and night", boxes: 20}
      - {label: Sold, note: units, width: 0.8}
      - {label: Returns, note: coins, width: 1.1}
    rows: 8
  - title: Ready reckoner
    icon: two-coins
    text: "{=reference/caravans.reckoner}"
  - row:
      - {title: Drivers and guards, icon: spears, lines: 4}
      - {title: Roads to avoid, icon: crossed-bones, lines: 4}
