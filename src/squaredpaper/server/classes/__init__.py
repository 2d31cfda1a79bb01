"""What teachers and pupils do to a stored class. Each function works within one transaction."""
