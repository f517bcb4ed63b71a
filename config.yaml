seeds: 20
