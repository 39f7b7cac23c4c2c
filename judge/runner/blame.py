"""Which of a solution's lines an error is blamed on: the last of the frames that are kept."""

from collections import Counter

from judge.languages.base import STAGED_STEM, Raised

Place = tuple[str, int, str]  # file, line and function


def blamed_frames(raised: Raised) -> list[Place]:
    """A stack runs out on whichever line needs a little more, often in an innocent helper.

    So after an overflow this keeps the way into the recursion, and then one turn of it.
    """
    frames = raised.frames
    # The inner half may be a helper's own recursion, which would have ended.
    outer = Counter(frames[: len(frames) // 2])
    recursive = {frame for frame, times in outer.items() if times > 1}
    if raised.kind != "overflow" or not recursive:
        return frames
    # Of several calls in a cycle, the lowest in the file: a memoizing wrapper stands above its use.
    call = max(recursive, key=lambda frame: (_is_own(frame), frame[1], frame))
    start = next(at for at, frame in enumerate(frames) if frame in recursive)
    first = frames.index(call)
    turn = frames[first + 1 : frames.index(call, first + 1) + 1]
    return frames[:start] + list(dict.fromkeys(turn))


def _is_own(frame: Place) -> bool:
    return frame[0].startswith(STAGED_STEM)
