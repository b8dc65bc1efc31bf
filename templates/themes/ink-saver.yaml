# Colour with very little ink: outlines in place of filled shapes.
cardforge: 1
solid: false
colours:
  ink: "#333A45"
  muted: "#626B78"
  line: "#C4CAD2"
  tint: "#FFFFFF"
  brand: "#2B5F8F"
  accent: "#F2992E"
  wood: "#FFFFFF"
  wood_edge: "#8A6230"
  head: "#E0503F"
  laid: "#2F8CC4"
  gold: "#FFFFFF"
  easy: "#1B8566"
  medium: "#1C78B0"
  hard: "#C74F22"
  forward: "#1B8566"
  back: "#1C78B0"
  restart: "#C63D30"
tokens: ["#D55E00", "#0072B2", "#F0E442", "#56B4E9", "#E69F00", "#000000"]
