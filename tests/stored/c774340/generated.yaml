cardforge: 1
title: Matchstick Race
cards:
  - equation: 72-3=9
    remove: 1
# cardforge-seal 6dd35d50b626f5d8
