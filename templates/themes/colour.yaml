# The full-colour kit.
cardforge: 1
solid: true
colours:
  ink: "#1C2430"
  muted: "#556070"
  line: "#B4BBC5"
  tint: "#FFF6E6"
  brand: "#14426B"
  accent: "#F28C1B"
  wood: "#F2CC8A"
  wood_edge: "#9A6A2C"
  head: "#D3301F"
  laid: "#0072B2"
  gold: "#F5C235"
  easy: "#0B7A5B"
  medium: "#0069A6"
  hard: "#BF3F10"
  forward: "#0B7A5B"
  back: "#0069A6"
  restart: "#B8271A"
tokens: ["#D55E00", "#0072B2", "#F0E442", "#56B4E9", "#E69F00", "#000000"]
