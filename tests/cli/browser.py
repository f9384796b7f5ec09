"""Opening a page in Chromium."""
import os
import shutil
import subprocess


def browse(steward, page, *options):
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    return subprocess.run(
        [shutil.which("chromium"), "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", f"--user-data-dir={steward.folder}/profile",
         *as_root, *options, (steward.folder / page).as_uri()],
        cwd=steward.folder, capture_output=True, text=True, check=True, timeout=120).stdout
