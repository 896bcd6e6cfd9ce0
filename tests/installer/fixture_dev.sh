#!/usr/bin/env bash
# Stands for `./dev package` in the release tests. It counts its runs, then runs $DURING_BUILD.
set -euo pipefail

echo built >>"$BUILD_LOG"
version=$(grep -Eo '[0-9]+(\.[0-9]+){2}' CMakeLists.txt)
architecture=$(dpkg --print-architecture)
mkdir -p build/tree/{DEBIAN,usr/share/arenascope}
cp ./*.txt build/tree/usr/share/arenascope
cat >build/tree/DEBIAN/control <<TEXT
Package: arenascope
Version: $version
Architecture: $architecture
Maintainer: Fixture <fixture@arenascope.invalid>
Description: fixture
TEXT
dpkg-deb -Znone --root-owner-group --build build/tree "build/arenascope_${version}_$architecture.deb"
eval "${DURING_BUILD-}"
tar -czf "build/arenascope-$version-linux-$architecture.tar.gz" -C build/tree usr
