"""What is done with a table once it is read: choosing its rows and changing its cells."""
