fuzzers += {
  'counters': files('counters.cc'),
  'recipes': files('recipes.cc'),
}
