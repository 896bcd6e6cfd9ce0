#!/usr/bin/env bash
# Stands for `./dev` in the release tests. `package` counts its runs, then runs $DURING_BUILD.
set -euo pipefail

version=$(grep -Eo '[0-9]+(\.[0-9]+){2}' CMakeLists.txt)
if [[ $1 == wheel ]]; then
    eval "${DURING_WHEEL-}"
    tar -czf "build/arenascope-$version-manylinux_2_28_x86_64.tar.gz" -C build/tree usr
    python3 -m zipfile --create "build/arenascope-$version-py3-none-manylinux_2_28_x86_64.whl" ./*.txt
    exit
fi

echo built >>"$BUILD_LOG"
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
