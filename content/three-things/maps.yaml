kind: map
name: Whistle Wood
ground: grass
legend:
  "@": {icon: art/home.svg, label: Home, start: true}
  o: {icon: art/owl.svg, label: Old oak, number: 1}
  b: {terrain: bridge, label: Bridge, number: 2}
  w: {icon: art/wolf.svg, label: Wolf way, number: 3}
  c: {icon: art/goblin.svg, label: Camp, number: 4}
  t: {terrain: road, icon: art/tower.svg, label: Tower, number: 5}
grid: |
  TTTTTTT
  T.R.T.T
  T.===tT
  T.cTTRT
  TT===wT
  ~~~~~b~
  T.o===T
  TT=.T.T
  @==TTTT
