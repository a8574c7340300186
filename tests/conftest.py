from hypothesis import settings

collect_ignore_glob = ["*.ipynb"]  # fixtures, which nbval would take for lessons

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
