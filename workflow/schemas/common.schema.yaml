properties:
  seeds:
    description: How many times each sampler and each grammar search runs, with seeds 0, 1, 2 and so on.
    type: integer
    minimum: 1
    maximum: 10000
    default: 20
