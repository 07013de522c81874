"""Pictures of air support in Indochina."""
