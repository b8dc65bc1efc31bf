# Cardforge's settings. Each key is an option of `cardforge build`, and the command line wins over it.
cardforge: 1
paper: 8.5x13in
margin: inkjet
offset: 1.5,-1
scale: 99,5%
card_size: 60x85.5
large_print: false
school: Rizal, Annex
stick_length: 11,4cm
foot: "12"
backs: fold
theme: ink-saver
