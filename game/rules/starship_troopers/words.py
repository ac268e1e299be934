"""The sides, the levels, and the roles that the rules treat alike."""

TERRAN, HUMANOID, ARACHNID = "terran", "humanoid", "arachnid"
SURFACE, UNDERGROUND = "Surface", "Underground"

VEHICLES = ("air-car", "boat")
BROOD = ("warrior", "worker", "gun")
MOBILE = ("trooper", "combat-engineer", "air-car", "talent", "prisoner", *BROOD, "decoy")
COMBATANTS = (*MOBILE, "boat")
DOWN = ("WIA", "KIA")
