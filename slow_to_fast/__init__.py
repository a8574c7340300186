"""A kit for making any slow program fast."""
