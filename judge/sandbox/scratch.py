"""Measuring and removing a folder that an untrusted program has written to."""

import contextlib
import os

MAX_FILES = 1000


def overfull(scratch: str, limit: float) -> bool:
    size = files = 0
    folders = [scratch]
    while folders and files <= MAX_FILES:
        try:
            with os.scandir(folders.pop()) as entries:
                for entry in entries:
                    files += 1
                    with contextlib.suppress(FileNotFoundError):
                        size += entry.stat(follow_symlinks=False).st_size
                    folders += [entry.path] * entry.is_dir(follow_symlinks=False)
        except FileNotFoundError, NotADirectoryError:
            continue
        except OSError:  # a folder that is unreadable, or too deep to name, could hide anything
            return True
    return size > limit or files > MAX_FILES


def remove_tree(root: str) -> None:
    """Unlike shutil.rmtree, this copes with any depth and any mode: it moves each folder up."""
    folders = [root]
    with contextlib.suppress(OSError):
        while folders:
            folder = folders.pop()
            for entry in list(os.scandir(folder)):
                if entry.is_dir(follow_symlinks=False):
                    os.chmod(entry, 0o700)
                    folders.append(os.path.join(root, os.urandom(8).hex()))
                    os.rename(entry, folders[-1])
                else:
                    os.unlink(entry)
            if folder != root:
                os.rmdir(folder)
        os.rmdir(root)
