studio:
  tab: {cards: Kard, board: Board, print: I-print, play: Maglaro, solve: Lutasin}
  language: Wika ng pahinang ito
  close: Isara
  cancel: Kanselahin
  ok: OK
  less: "{what}: bawasan"
  more: "{what}: dagdagan"
  refused: Hindi ito natuloy
  failed: May nangyaring mali. Tingnan ang window kung saan mo binuksan ang studio.
  offline: Huminto ang studio. Buksan itong muli at magpapatuloy ang pahinang ito.
