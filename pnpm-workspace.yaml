packages:
  - packages/*
  - examples
  - test
  - bench

# Nothing here needs an install script; these ship their binaries in optional packages.
ignoredBuiltDependencies:
  - esbuild
  - protobufjs
