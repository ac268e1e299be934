"""Geometry of a globe seen from far away."""

import math
from collections.abc import Sequence

from game.board import Point, Ring

Vector = tuple[float, float, float]

LONGEST_EDGE = 5
"""In degrees. Longer edges are split, so that they bend with the globe."""
_ARC_STRIDE = 0.08


def vector(point: Point) -> Vector:
    longitude, latitude = map(math.radians, point)
    return (math.cos(latitude) * math.sin(longitude), math.sin(latitude), math.cos(latitude) * math.cos(longitude))


def bent(points: Ring, closed: bool) -> list[Vector]:
    vectors = []
    for (x, y), (to_x, to_y) in zip(points, (*points[1:], points[0] if closed else points[-1]), strict=True):
        dx, dy = (to_x - x + 180) % 360 - 180, to_y - y
        parts = max(1, math.ceil(max(abs(dx) * math.cos(math.radians(y)) ** 0.25, abs(dy)) / LONGEST_EDGE))
        vectors += [vector((x + dx * part / parts, y + dy * part / parts)) for part in range(parts)]
    return vectors


class Viewpoint:
    """Looks straight down on `over`, with north up. Turned vectors have x east, y north and z toward the eye."""

    def __init__(self, over: Point, centre: Point, radius: float) -> None:
        longitude, latitude = map(math.radians, over)
        self.forward = vector(over)
        self._east = (math.cos(longitude), 0.0, -math.sin(longitude))
        sine = math.sin(latitude)
        self._north = (-sine * math.sin(longitude), math.cos(latitude), -sine * math.cos(longitude))
        self.centre, self.radius = centre, radius

    def facing(self, point: Vector) -> float:
        """1 in the middle of the disc, 0 on its rim, below 0 behind."""
        return point[0] * self.forward[0] + point[1] * self.forward[1] + point[2] * self.forward[2]

    def project(self, points: Sequence[Vector]) -> list[Vector]:
        """Screen x and y, and how far each point faces the eye."""
        (cx, cy), r = self.centre, self.radius
        ex, _, ez = (value * r for value in self._east)
        nx, ny, nz = (value * r for value in self._north)
        fx, fy, fz = self.forward
        return [(cx + x * ex + z * ez, cy - x * nx - y * ny - z * nz, x * fx + y * fy + z * fz) for x, y, z in points]

    def ray(self, point: Point) -> Vector | None:
        """The spot on the globe under a screen point."""
        east, north = (point[0] - self.centre[0]) / self.radius, (self.centre[1] - point[1]) / self.radius
        if east * east + north * north >= 1:
            return None
        toward = math.sqrt(1 - east * east - north * north)
        axes = zip(self._east, self._north, self.forward, strict=True)
        x, y, z = (east * e + north * n + toward * f for e, n, f in axes)
        return (x, y, z)

    def area(self, ring: Sequence[Vector], covers_far_side: bool = False) -> list[Point]:
        """A polygon's visible part: its hidden stretches follow the rim.

        If it holds the very back of the globe, the rim is added once more, which turns the fill right side out.
        """
        projected = self.project(ring)
        if not covers_far_side and all(z > 0 for _, _, z in projected):
            return [(x, y) for x, y, _ in projected]
        start = next((index for index, point in enumerate(projected) if point[2] > 0), None)
        if start is None:
            return []
        (cx, cy), outline = self.centre, []
        left_at, bearing, swept = None, 0.0, 0.0
        for x, y, z in (*projected[start:], *projected[: start + 1]):
            if z <= 0:
                now = math.atan2(y - cy, x - cx)
                if left_at is None:
                    left_at, swept = now, 0
                else:
                    swept += (now - bearing + math.pi) % math.tau - math.pi
                bearing = now
                continue
            if left_at is not None:
                outline += self._arc(left_at, swept)
                left_at = None
            outline.append((x, y))
        return [*outline, *self._arc(0, math.tau), outline[-1]] if covers_far_side else outline

    def _arc(self, start: float, sweep: float) -> list[Point]:
        parts = max(1, math.ceil(abs(sweep) / _ARC_STRIDE))
        angles = (start + sweep * part / parts for part in range(parts + 1))
        return [
            (self.centre[0] + self.radius * math.cos(a), self.centre[1] + self.radius * math.sin(a)) for a in angles
        ]

    def runs(self, line: Sequence[Vector]) -> list[list[Point]]:
        """A line's visible stretches."""
        runs: list[list[Point]] = [[]]
        for x, y, z in self.project(line):
            if z > 0:
                runs[-1].append((x, y))
            elif runs[-1]:
                runs.append([])
        return [run for run in runs if len(run) > 1]
