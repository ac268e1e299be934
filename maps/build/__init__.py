"""Scripts that build the shipped maps: `python -m maps.build.NAME`. They need shapely; the game does not."""
