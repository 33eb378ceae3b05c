"""A stand-in for TouchDesigner that is as unhelpful as the real one. See README.md."""
