# Colour with very little ink: outlines in place of filled shapes.
cardforge: 1
solid: false # false draws outlines in place of filled shapes
colours:
  ink: "#5C6573"       # body text and outlines
  muted: "#6E7683"     # small print
  line: "#C9CED6"      # hairlines, grids and cut marks
  tint: "#FFFFFF"      # pale panels; white saves ink
  brand: "#4A7AA8"     # headings, and the finish
  accent: "#F5A13D"    # the board's circles, and highlights
  wood: "#DBA660"      # sticks
  wood_edge: "#C99234" # a stick's outline
  head: "#E25A49"      # match heads, and sticks to take
  laid: "#2079B5"      # a stick in its new place
  gold: "#FFFFFF"      # bells and the coin
  easy: "#2E8568"      # easy cards
  medium: "#3B7BB0"    # medium cards
  hard: "#C2562B"      # hard cards
  forward: "#2E8568"   # the start, and bells that move you on
  back: "#3B7BB0"      # bells that send you back
  restart: "#CC4B3F"   # bells that send you to the start
# The heart, moon, star, triangle, square and bolt.
tokens: ["#D55E00", "#0072B2", "#F0E442", "#56B4E9", "#E69F00", "#000000"]
