"""`make bench`, and the plain baselines and made-up inputs that the tests share with it."""
