name: aoc-notebooks
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13  # Binder reads only this form
  - charset-normalizer>=3.4
  - ipython>=8.18
  - ipywidgets>=8.1.5
  - matplotlib-base>=3.10.7  # the same, without Qt
  - nbformat>=5.11.1
  - nbval>=0.11
  - numpy>=2.1
  - pillow>=11.0
  - beautifulsoup4>=4.12
  - hypothesis>=6.120
  - pytest>=8.3
  - pytest-xdist>=3.6
  - pyyaml>=6.0.2
  - pip
  - pip:
      - jupyterlab>=4.7
      - playwright>=1.49
      - --editable .
