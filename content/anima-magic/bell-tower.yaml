kind: map
title: Map
name: The Bell Tower
grid: |
  #######
  #>...$#
  #..b..#
  #O...O#
  #.....#
  #O.X.O#
  #.....#
  #..@..#
  ###+###
legend:
  b: {icon: ringing-bell}
