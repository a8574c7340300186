"""Running a reader's code safely, with limits on its time, its memory and its depth."""
