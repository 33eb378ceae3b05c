"""The objects that scripts see, under TouchDesigner's own names. Each use is guarded."""
