from cardforge.api.games import replay as replay
