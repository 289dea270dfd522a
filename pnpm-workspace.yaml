packages:
  - packages/*
  - examples
  - test
  - bench

# Nothing here needs an install script; these ship their binaries in optional packages.
ignoredBuiltDependencies:
  - esbuild
  - protobufjs

# The packages name each other by plain ranges, so that `npm pack` gives a tarball that installs.
linkWorkspacePackages: true
