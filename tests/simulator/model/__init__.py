"""The state of the simulated project and the rules that change it. Scripts never see it."""
