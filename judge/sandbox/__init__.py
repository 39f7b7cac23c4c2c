"""Runs untrusted programs and reports facts about them. It gives no verdicts.

The caller describes a `Command` and gets `Facts` back (both in `facts`). In between:

    In the judge     `child` sends requests to one process and watches it, through `process_stats`
                     `child_setup` works out its limits, and which files it may read (`libraries`)
                     `launch` starts the fork server, once
    In the helper    `fork_server` forks each child, in a read-only view of the disks (`mounts`)
    In the child     `landlock` restricts files, and `confine` gives up the rest (`syscalls`)

In an autograder's container, `jail` stands in for Landlock and `memory` lowers the limits.
"""

READ_ONLY_MOUNTS = "read-only mounts"  # the one protection that a sandbox may lack
