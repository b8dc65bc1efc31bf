# For the photocopier: black line on white paper, with no shades to turn muddy.
cardforge: 1
solid: false # false draws outlines in place of filled shapes
colours:
  ink: "#000000"       # body text and outlines
  muted: "#000000"     # small print
  line: "#777777"      # hairlines, grids and cut marks
  tint: "#FFFFFF"      # pale panels; white saves ink
  brand: "#000000"     # headings, and the finish
  accent: "#000000"    # the board's circles, and highlights
  wood: "#FFFFFF"      # sticks
  wood_edge: "#000000" # a stick's outline
  head: "#000000"      # match heads, and sticks to take
  laid: "#000000"      # a stick in its new place
  gold: "#FFFFFF"      # bells and the coin
  easy: "#000000"      # easy cards
  medium: "#000000"    # medium cards
  hard: "#000000"      # hard cards
  forward: "#000000"   # the start, and bells that move you on
  back: "#000000"      # bells that send you back
  restart: "#000000"   # bells that send you to the start
# The heart, moon, star, triangle, square and bolt.
tokens: ["#000000", "#000000", "#000000", "#000000", "#000000", "#000000"]
