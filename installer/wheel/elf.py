"""What a program or a library asks of the loader, and what it offers."""

from dataclasses import dataclass
from pathlib import Path

from elftools.elf.elffile import ELFFile
from elftools.elf.gnuversions import GNUVerNeedSection


def is_elf(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


@dataclass(frozen=True)
class Needs:
    libraries: list[str]
    versions: set[str]  # Such as GLIBC_2.17.

    def above(self, family: str, limit: tuple[int, ...]) -> list[str]:
        """Its versions of that family that are newer. One with no number counts as newer."""
        names = [name for name in self.versions if name.startswith(f"{family}_")]
        numbers = {name: name.removeprefix(f"{family}_").split(".") for name in names}
        return sorted(
            name
            for name, parts in numbers.items()
            if not parts[0].isdigit() or tuple(map(int, parts)) > limit
        )


def needs_of(file: Path) -> Needs:
    with file.open("rb") as stream:
        elf = ELFFile(stream)
        tags = elf.get_section_by_name(".dynamic").iter_tags("DT_NEEDED")
        section = elf.get_section_by_name(".gnu.version_r")
        entries = section.iter_versions() if isinstance(section, GNUVerNeedSection) else []
        return Needs([tag.needed for tag in tags], {v.name for _, each in entries for v in each})


def soname_of(file: Path) -> str:
    with file.open("rb") as stream:
        tags = ELFFile(stream).get_section_by_name(".dynamic").iter_tags("DT_SONAME")
        return next((tag.soname for tag in tags), file.name)


def exported_symbols(file: Path) -> set[str]:
    with file.open("rb") as stream:
        symbols = ELFFile(stream).get_section_by_name(".dynsym").iter_symbols()
        return {each.name for each in symbols if each["st_shndx"] not in ("SHN_UNDEF", "SHN_ABS")}
