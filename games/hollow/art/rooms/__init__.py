"""One module for each room, whose `paint` gives its scene."""
