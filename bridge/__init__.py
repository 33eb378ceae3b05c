"""The part of tdmcp that runs inside TouchDesigner. `loader.py` explains how it gets there."""
