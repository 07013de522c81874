"""An aeroplane from above. The two sides differ in shape and fill as well as in colour."""

from airsim import Pose
from rulebook.kit.drawing import Layer, tint
from rulebook.pictures.table import placed

# The right half of each, nose to tail, as (ahead, right) in shares of length and span.
_SQUARE_WINGS = (
    (0.46, 0.07), (0.3, 0.09), (0.3, 0.5), (0.08, 0.5), (0.08, 0.09),
    (-0.28, 0.04), (-0.44, 0.22), (-0.48, 0.22), (-0.46, 0),
)  # fmt: skip
_ROUND_WINGS = (
    (0.47, 0.04), (0.42, 0.09), (0.32, 0.1), (0.3, 0.4), (0.25, 0.48), (0.18, 0.51), (0.1, 0.47),
    (0.06, 0.38), (0.06, 0.1), (-0.3, 0.05), (-0.33, 0.2), (-0.41, 0.23), (-0.47, 0.17), (-0.47, 0),
)  # fmt: skip


def aeroplane(
    layer: Layer, pose: Pose, size: float, colour: str, *, is_solid: bool, is_ghost: bool = False
) -> None:
    half = _SQUARE_WINGS if is_solid else _ROUND_WINGS
    outline = placed(pose, [*half, *((ahead, -right) for ahead, right in half[::-1])], size, size)
    fill = colour if is_solid else "#ffffff"
    if is_ghost:
        fill, colour = tint(fill, 0.3), tint(colour, 0.45)
    layer.area(outline, fill, colour, 1 if is_solid else 1.5)
