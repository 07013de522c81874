"""An aeroplane from above. The two sides differ in shape and fill as well as in colour."""

from airsim import Pose
from rulebook.kit.drawing import INK, Layer, box, tint
from rulebook.pictures.table import mirrored, placed

# The right half of each, nose to tail, as (ahead, right) in shares of length and span.
_SQUARE_WINGS = (
    (0.44, 0.05), (0.41, 0.08), (0.31, 0.08), (0.31, 0.47), (0.08, 0.51), (0.08, 0.08),
    (-0.28, 0.035), (-0.33, 0.18), (-0.44, 0.22), (-0.45, 0.04), (-0.5, 0),
)  # fmt: skip
_ROUND_WINGS = (
    (0.5, 0), (0.42, 0.07), (0.31, 0.09), (0.3, 0.4), (0.25, 0.48), (0.17, 0.51), (0.09, 0.48),
    (0.06, 0.38), (0.07, 0.09), (-0.26, 0.04), (-0.32, 0.17), (-0.41, 0.21), (-0.47, 0.15),
    (-0.49, 0),
)  # fmt: skip
_PROPELLER = ((0.455, 0), (0.475, 0.17), (0.44, 0.19), (0.47, -0.19), (0.435, -0.17))
_SMOKE, _FLAME, _FLAME_HEART = "#4a4c50", "#e2590b", "#ffd23f"
# Streaming back from the engine.
_FLAMES = (
    (0.36, 0), (0.2, 0.15), (-0.12, 0.24), (-0.05, 0.13), (-0.48, 0.17), (-0.3, 0.05),
    (-0.85, -0.02), (-0.33, -0.08), (-0.42, -0.2), (-0.02, -0.13), (-0.06, -0.23), (0.22, -0.13),
)  # fmt: skip
_PUFFS = 5


def aeroplane(
    layer: Layer, pose: Pose, size: float, colour: str, *, is_solid: bool, is_ghost: bool = False
) -> None:
    """A ghost is a faint outline. Any other has its propeller, and its wings' markings."""
    outline = placed(pose, mirrored(_SQUARE_WINGS if is_solid else _ROUND_WINGS), size, size)
    fill = colour if is_solid else "#ffffff"
    if is_ghost:
        layer.area(outline, tint(fill, 0.3), tint(colour, 0.45), 1 if is_solid else 1.5)
        return
    layer.area(outline, fill, colour, 1 if is_solid else 1.5)
    layer.area(placed(pose, _PROPELLER, size, size), INK, INK, 0.5)
    for wing in (-1, 1):
        if is_solid:
            band = box(0.095, 0.29 * wing, 0.295, 0.37 * wing)
            layer.area(placed(pose, band, size, size), "#ffffff")
        else:
            layer.disc(pose.offset(0.18 * size, 0.34 * wing * size), size * 0.07, colour, sides=8)


def smoke_trail(layer: Layer, pose: Pose, size: float) -> None:
    """Puffs that swell and thin out behind an aeroplane."""
    for puff in range(_PUFFS):
        centre = pose.offset(-size * (0.15 + 0.24 * puff), size * 0.06 * (-1) ** puff)
        fill = tint(_SMOKE, 0.75 - 0.12 * puff)
        layer.disc(centre, size * (0.11 + 0.04 * puff), fill, sides=12)


def flames(layer: Layer, pose: Pose, size: float) -> None:
    layer.area(placed(pose, _FLAMES, size, size), _FLAME)
    layer.area(placed(pose.moved(size * 0.1), _FLAMES, size / 2, size / 2), _FLAME_HEART)
