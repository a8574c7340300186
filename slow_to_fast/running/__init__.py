"""Running a reader's code safely, with limits on its time, its steps and its depth."""
