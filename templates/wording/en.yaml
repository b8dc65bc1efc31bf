common:
  name: English
  list: "{most} and {last}"
  level: {easy: Easy, medium: Medium, hard: Hard}
  sticks: {one: "{n} stick", other: "{n} sticks"}
  seconds: {one: "{n} second", other: "{n} seconds"}
  minutes: {one: "{n} minute", other: "{n} minutes"}
  page: "Page {page} of {pages}"
