"""On macOS, `gcc` starts clang. Version 16 made errors of much that gcc forgives."""

import os
import shutil

import any_system


class NamedGcc(any_system.Compilers):
    NAMES = ("gcc", "g++")

    def setUp(self):
        super().setUp()
        folder = self.home.path / "bin"
        folder.mkdir()
        for name, clang in zip(self.NAMES, ["clang-19", "clang++-19"]):
            (folder / name).symlink_to(shutil.which(clang))
        (folder / "ld").symlink_to(shutil.which("ld"))
        self.home.environment["PATH"] = os.fspath(folder)


class WithNoGcc(NamedGcc):
    NAMES = ("clang", "clang++")
