# The full-colour kit.
cardforge: 1
solid: true # false draws outlines in place of filled shapes
colours:
  ink: "#1C2430"       # body text and outlines
  muted: "#556070"     # small print
  line: "#B4BBC5"      # hairlines, grids and cut marks
  tint: "#FFF6E6"      # pale panels; white saves ink
  brand: "#14426B"     # headings, and the finish
  accent: "#F28C1B"    # the board's circles, and highlights
  wood: "#F2CC8A"      # sticks
  wood_edge: "#9A6A2C" # a stick's outline
  head: "#D3301F"      # match heads, and sticks to take
  laid: "#0072B2"      # a stick in its new place
  gold: "#F5C235"      # bells and the coin
  easy: "#0B7A5B"      # easy cards
  medium: "#0069A6"    # medium cards
  hard: "#BF3F10"      # hard cards
  forward: "#0B7A5B"   # the start, and bells that move you on
  back: "#0069A6"      # bells that send you back
  restart: "#B8271A"   # bells that send you to the start
# The heart, moon, star, triangle, square and bolt.
tokens: ["#D55E00", "#0072B2", "#F0E442", "#56B4E9", "#E69F00", "#000000"]

# To use a line below, take away its #. Files are looked for beside this one.
school: Rizal Elementary School
#logo: logo.png
#fonts:
#  regular: MyFont-Regular.ttf
#  bold: MyFont-Bold.ttf
#  display: MyFont-Black.ttf
