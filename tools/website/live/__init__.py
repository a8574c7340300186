"""What runs in the reader's browser when a page of the book needs Python."""
