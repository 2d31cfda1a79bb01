"""The games themselves. States are immutable; rolls are given to them, never made here."""
