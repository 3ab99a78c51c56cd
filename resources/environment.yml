# Builds Dominoscope from conda-forge alone: `./dev conda run`. That has neither cgif nor a current Qt 3D, so the
# program writes no GIFs, and the painter draws its solids.
name: dominoscope
channels:
  - conda-forge
dependencies:
  - gxx
  - cmake
  - ninja
  - pkg-config
  # It has lrelease and Qt's own translations too.
  - qt6-main >=6.4
  - libgl-devel
  - cli11
  - nlohmann_json
  - cpp-expected
  - fmt
  - gmp
  - zlib
  - libiconv
  - cadical
  - coin-or-clp
  # For the tests only.
  - rapidcheck
