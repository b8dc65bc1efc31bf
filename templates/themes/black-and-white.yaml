# For the photocopier: black line on white paper, with no shades to turn muddy.
cardforge: 1
solid: false
colours:
  ink: "#000000"
  muted: "#000000"
  line: "#777777"
  tint: "#FFFFFF"
  brand: "#000000"
  accent: "#000000"
  wood: "#FFFFFF"
  wood_edge: "#000000"
  head: "#000000"
  laid: "#000000"
  gold: "#FFFFFF"
  easy: "#000000"
  medium: "#000000"
  hard: "#000000"
  forward: "#000000"
  back: "#000000"
  restart: "#000000"
tokens: ["#000000", "#000000", "#000000", "#000000", "#000000", "#000000"]
