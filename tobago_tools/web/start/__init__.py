"""The page that bare `tobago edit` opens."""
