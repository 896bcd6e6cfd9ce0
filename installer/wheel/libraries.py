"""Copies the libraries that a tree needs into it, so that they meet no other copy in a process.

auditwheel would leave X11, GLib, OpenGL and the C++ runtime to the system. A server has none of the
first three, and too old a version of the last.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from .elf import exported_symbols, is_elf, needs_of, soname_of

FOLDER = "lib/arenascope/bundled"
NEWEST_GLIBC = (2, 28)
NEWEST_LIBGCC = (7, 0, 0)  # As manylinux_2_28 promises.
LIBGCC = "libgcc_s.so.1"
CXX_RUNTIME = "libstdc++.so.6"
LOADED_BY_NAME = ("libcurl.so.4", "libzip.so.5")
GLIBC = re.compile(r"ld-linux.*|lib(c|dl|m|mvec|pthread|resolv|rt|util)\.so\.\d")
NVIDIA = re.compile(r"lib(cublasLt|cudart|cudnn)\.so\.\d+")

# The libraries have the build's folder in them, which a stranger might own on another machine.
# The first entry that matches a path below that folder gives what takes its place.
SYSTEM_PATHS = {
    b"/ssl/cacert.pem": b"/etc/ssl/certs/ca-certificates.crt",
    b"/etc": b"/etc",
    b"/share": b"/usr/share",
    b"/var": b"/var",
    b"": b"/nonexistent",
}


def private_name(name: str) -> str:
    return name.replace(".so", "-arenascope.so", 1)


def with_system_paths(binary: bytes, environment: Path) -> bytes:
    prefix = bytes(environment)

    def replace(string: re.Match[bytes]) -> bytes:
        text = string[0]
        for below, path in SYSTEM_PATHS.items():
            text = text.replace(prefix + below, path)
        assert len(text) <= len(string[0])
        return text.ljust(len(string[0]), b"\0")

    return re.sub(re.escape(prefix) + rb"[^\0]*", replace, binary)


def patchelf(file: Path, *options: str | Path) -> None:
    subprocess.run([Path(sys.executable).with_name("patchelf"), *options, file], check=True)


class Bundler:
    def __init__(self, tree: Path, environment: Path, scratch: Path) -> None:
        self.tree, self.environment, self.scratch = tree, environment, scratch
        self.folder = tree / FOLDER
        self.sources: list[Path] = []

        # A file's new name is not enough: once PyTorch has made the system's runtime global, ours
        # would take from it the symbols that both have.
        self.renamed_symbols = scratch / "renamed-symbols"
        symbols = sorted(exported_symbols(environment / "lib" / CXX_RUNTIME))
        self.renamed_symbols.write_text("".join(f"{each} {each}.arenascope\n" for each in symbols))

    def bundle(self) -> list[Path]:
        """Gives the files of the environment that it copied."""
        binaries = [file for file in self.tree.rglob("*") if file.is_file() and is_elf(file)]
        self.folder.mkdir(parents=True)
        own = {file.name for file in binaries}
        for name in LOADED_BY_NAME:
            self.copy(name)
        for file in binaries:
            self.adapt(file, own)
        return self.sources

    def copy(self, name: str) -> str:
        """Gives the copy's name. A library has one copy, though OpenBLAS has several names."""
        source = self.environment / "lib" / name
        if not source.exists():
            sys.exit(f"wheel: {name} is needed, and is not conda-forge's")
        file = self.folder / private_name(soname_of(source))
        if not file.exists():
            if name.startswith("libavdevice."):
                self.build_without_devices(file)
            else:
                self.sources.append(source.resolve())
                shutil.copyfile(source, file)
            self.adapt(file, set())
            patchelf(file, "--set-soname", file.name)
        return file.name

    def build_without_devices(self, file: Path) -> None:
        script = self.scratch / "versions"
        script.write_text(f"LIBAVDEVICE_{file.suffix[1:]} {{ global: avdevice_*; }};")
        source = Path(__file__).with_name("no_devices.c")
        options = ["-shared", "-fPIC", f"-I{self.environment}/include"]
        command = [self.tool("gcc"), *options, f"-Wl,--version-script={script}", source, "-o", file]
        subprocess.run(list(map(str, command)), check=True)

    def adapt(self, file: Path, own: set[str]) -> None:
        needs = needs_of(file)
        if newer := needs.above("GLIBC", NEWEST_GLIBC):
            sys.exit(f"wheel: {file.name} needs {', '.join(newer)}")
        # The system's unwinder serves all, since glibc uses it too. Ours adds what that may lack.
        extends_libgcc = bool(needs.above("GCC", NEWEST_LIBGCC))
        bundled = [
            name
            for name in needs.libraries
            if not (name in own or GLIBC.fullmatch(name) or NVIDIA.fullmatch(name))
            and (name != LIBGCC or extends_libgcc)
        ]

        subprocess.run([self.tool("strip"), "--strip-unneeded", file], check=True)
        patchelf(file, "--remove-rpath")
        file.write_bytes(with_system_paths(file.read_bytes(), self.environment))
        if CXX_RUNTIME in bundled or file.name == private_name(CXX_RUNTIME):
            patchelf(file, "--rename-dynamic-symbols", self.renamed_symbols)
        if renames := [word for n in bundled for word in ("--replace-needed", n, self.copy(n))]:
            patchelf(file, *renames)
        if extends_libgcc:
            patchelf(file, "--add-needed", LIBGCC)
        folders = [self.folder, self.tree / "lib"] if own else [self.folder]
        search = ":".join(f"$ORIGIN/{os.path.relpath(each, file.parent)}" for each in folders)
        patchelf(file, "--set-rpath", search)

    def tool(self, name: str) -> Path:
        return self.environment / f"bin/x86_64-conda-linux-gnu-{name}"
