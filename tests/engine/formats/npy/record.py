"""Has NumPy write the files in data/, which npy_test.cpp holds the reader and the writer to."""

from pathlib import Path

import numpy as np

DATA = Path(__file__).parent / "data"
TYPES = ["bool", "float16", "float32", "float64"]
TYPES += [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]


def main() -> None:
    for name in TYPES:
        np.save(DATA / f"{name}.npy", np.arange(6).reshape(2, 3).astype(name))
    np.save(DATA / "scalar.npy", np.float32(2.5))
    np.save(DATA / "vector.npy", np.array([1, -2, 3], np.int64))
    np.save(DATA / "empty.npy", np.zeros((0, 3), np.float32))

    cube = np.arange(24).reshape(2, 3, 4)
    np.save(DATA / "big_endian.npy", cube.astype(">f8"))
    np.save(DATA / "fortran.npy", np.asfortranarray(cube.astype(">i2")))
    for version in (2, 3):
        with (DATA / f"version{version}.npy").open("wb") as file:
            np.lib.format.write_array(file, cube.astype("<f4"), version=(version, 0))


if __name__ == "__main__":
    main()
