"""From a reader's file to text that a parser can read, and where those files are kept."""
