"""A node of the search for shapes. Its sets and tallies are packed as `covering` describes."""


class Position:
    """What is settled so far."""

    __slots__ = ("banned", "bare", "covered", "gain", "lack", "lays", "live", "on", "open", "takes", "wanted")

    # The places that hold a stick, the start's sticks that may yet stay or go, and the moves left.
    on: int
    open: list[int]
    takes: int
    lays: int
    # How many more shapes must show, those that may, and those that must not.
    wanted: int
    live: int
    banned: int
    # The steps that are on a shape, and those that hold a stick but are on none yet.
    covered: int
    bare: int
    # Tallies of each shape's open sticks and of its empty places.
    gain: int
    lack: int

    def copy(self) -> "Position":
        new = Position()
        new.on, new.open, new.takes = self.on, self.open, self.takes
        new.lays, new.wanted, new.live = self.lays, self.wanted, self.live
        new.banned, new.covered, new.bare = self.banned, self.covered, self.bare
        new.gain, new.lack = self.gain, self.lack
        return new
