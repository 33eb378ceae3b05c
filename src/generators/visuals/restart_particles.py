"""Callbacks of the Parameter Execute DAT that watches the Restart button."""

from typing import Any


def onPulse(par: Any) -> None:
    """Empty the simulation and start it again. A POP and a SOP have different buttons for that."""
    simulation = par.owner.op("geo/simulation")
    for button in simulation.pars("initializepulse", "startpulse", "resetpulse"):
        button.pulse()
