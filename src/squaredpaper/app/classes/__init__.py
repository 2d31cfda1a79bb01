"""What teachers and pupils do to a class. Each use case works within one transaction."""
