# Cardforge's settings. Each key is an option of `cardforge build`, and the command line wins over it.
cardforge: 1
paper: long
flip: short
offset: 1.5,-1
