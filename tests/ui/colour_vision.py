"""How far apart two colours look to people with each kind of colour vision."""

import math

import pygame

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.01182, 0.04294, 0.968881)),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039)),
}
_TO_XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))


def _times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def _xyz(color, vision):
    shares = [part / 255 for part in pygame.Color(color)[:3]]
    linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares]
    return _times(_TO_XYZ, [min(1, max(0, each)) for each in _times(VISIONS[vision], linear)])


def lab(color, vision):
    relative = [each / sum(row) for each, row in zip(_xyz(color, vision), _TO_XYZ, strict=True)]
    x, y, z = (each ** (1 / 3) if each > 0.008856 else 7.787 * each + 16 / 116 for each in relative)
    return (116 * y - 16, 500 * (x - y), 200 * (y - z))


def least_difference(one, other):
    """CIE76, under the vision that brings them nearest. About 2.3 can just be seen."""
    return min(math.dist(lab(one, vision), lab(other, vision)) for vision in VISIONS)


def least_contrast(one, other):
    """The WCAG ratio, under the vision that makes it lowest."""
    pairs = (sorted(_xyz(color, vision)[1] + 0.05 for color in (one, other)) for vision in VISIONS)
    return min(light / dark for dark, light in pairs)
