"""The shipped maps, and the scripts that build them."""
