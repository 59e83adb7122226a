"""Rosters from spreadsheets and pasted rows: reading the cells, finding the students, and enrolling them."""
