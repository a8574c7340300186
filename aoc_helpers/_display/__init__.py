"""What the pictures and explorers of every puzzle share."""
