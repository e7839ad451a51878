families: 2
top_up: 0
stages: seed
test: 0.3
validation: 0.2
