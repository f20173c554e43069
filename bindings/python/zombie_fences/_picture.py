"""Pictures, and how a notebook comes to show them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field


class Drawable(ABC):
    """Something that draws itself in a notebook."""

    __slots__ = ()

    @abstractmethod
    def to_svg(self) -> str:
        """Its picture, as an SVG document."""

    def _repr_svg_(self) -> str:
        return self.to_svg()


@dataclass(frozen=True)
class Picture(Drawable):
    """A finished picture."""

    _svg: str = field(repr=False)

    def to_svg(self) -> str:
        return self._svg
