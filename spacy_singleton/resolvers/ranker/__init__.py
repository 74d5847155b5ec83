"""The learnt resolver."""
