"""The kinds of landmark in the box."""

HUT = "hut"
PALM = "palm"
STATUE = "statue"
STANDARD_LANDMARKS = (HUT, PALM, STATUE)
