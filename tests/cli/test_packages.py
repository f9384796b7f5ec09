"""The installed program, the .deb and the tarball, each run away from the checkout."""
import re
import subprocess

import pytest
from conftest import BINARY

BUILD = BINARY.parent
pytestmark = pytest.mark.skipif(not (BUILD / "CPackConfig.cmake").exists(), reason="this build makes no packages")
CONTENTS = ["share/man/man1/steward.1*", "share/man/man5/steward-db.5*", "share/steward/schemas/event.schema.json",
            "share/steward/decks/catalogs/revival.yaml", "share/bash-completion/completions/steward",
            "share/zsh/vendor-completions/_steward", "share/fish/vendor_completions.d/steward.fish",
            "share/doc/steward/licences/libcsv-dev.txt", "share/doc/steward/licences/LGPL-2.1"]


def run(*words, cwd=None):
    return subprocess.run(words, cwd=cwd, capture_output=True, text=True, check=True, timeout=300).stdout


def assert_complete(prefix):
    assert [name for name in CONTENTS if not any(prefix.glob(name))] == []
    assert "Final standings" in run(prefix / "bin/steward", "demo", cwd=prefix)


def pack(kind, folder, pattern):
    run("cpack", "-G", kind, "--config", BUILD / "CPackConfig.cmake", "-B", folder)
    package, = folder.glob(pattern)
    return package


def test_the_built_program_takes_no_library_from_the_current_folder(tmp_path):
    library = re.search(r"libcsv\S*", run("ldd", BINARY)).group()
    (tmp_path / library).write_text("not a library")
    assert run(BINARY, "--version", cwd=tmp_path).startswith("steward")


def test_install(tmp_path):
    run("cmake", "--install", BUILD, "--prefix", tmp_path)
    assert_complete(tmp_path)


def test_the_deb_depends_on_its_libraries_and_keeps_debians_policy(tmp_path):
    package = pack("DEB", tmp_path, "*.deb")
    depends = run("dpkg-deb", "--field", package, "Depends")
    assert all(name in depends for name in ("libcsv", "libfmt", "libgmp", "libsqlite3", "libutf8proc", "libyaml-cpp"))
    run("dpkg-deb", "--extract", package, tmp_path / "root")
    assert not (tmp_path / "root/usr/lib").exists()
    assert_complete(tmp_path / "root/usr")
    errors = re.findall(r"(?m)^E: \S+ (\S+)", run("lintian", "--fail-on", "none", package))
    assert errors == ["malformed-contact"]  # the project has no address


def test_the_tarball_needs_only_the_c_and_cpp_runtimes(tmp_path):
    run("tar", "xzf", pack("TGZ", tmp_path, "*.tar.gz"), cwd=tmp_path)
    prefix, = (path for path in tmp_path.glob("steward-*") if path.is_dir())
    libraries = re.findall(r"(lib\S+?)\.so\S* => (\S+)", run("ldd", prefix / "bin/steward"))
    from_the_system = {name for name, path in libraries if not path.startswith(str(prefix))}
    assert from_the_system - {"libasan", "libubsan"} <= {"libc", "libm", "libgcc_s", "libstdc++"}
    assert "OpenSSL" in "".join(notice.read_text() for notice in prefix.glob("share/doc/steward/licences/libssl*"))
    assert_complete(prefix)
