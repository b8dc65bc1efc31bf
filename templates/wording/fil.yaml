common:
  name: Filipino
  list: "{most} at {last}"
  level: {easy: Madali, medium: Katamtaman, hard: Mahirap}
  sticks: {one: "{n} palito", other: "{n} palito"}
  seconds: {one: "{n} segundo", other: "{n} segundo"}
  minutes: {one: "{n} minuto", other: "{n} minuto"}
  page: "Pahina {page} ng {pages}"
