"""The chain that people push, and the shape in which each round left it."""

from host.chain.mat import Shape, is_chain
from host.games.views import TableView


class Mat:
    def __init__(self, shapes: dict[int, Shape] | None = None) -> None:
        self._view = TableView(None, "lobby")
        self.shapes = shapes or {}
        """By round, so that undo brings a shape back."""

    @property
    def shaper(self) -> str | None:
        """Who may move the chain."""
        return self._view.turn if self._view.phase == "shaping" else None

    @property
    def shape(self) -> Shape:
        return self.shapes.get(self._view.round, ())

    def finished(self) -> tuple[Shape, ...]:
        """One for each round of the recap."""
        view = self._view
        after = view.round + (view.phase == "over")
        rounds = range(after - len(view.recap), after) if self.shapes else ()
        return tuple(self.shapes.get(number, ()) for number in rounds)

    def follow(self, view: TableView) -> None:
        if view.question == "resume":
            return
        # A new card gets a fresh chain, and so does a new game.
        fresh = view.phase in ("secret", "lobby") or (not view.recap and self._view.round > 2)
        self.shapes = {n: shape for n, shape in self.shapes.items() if n <= view.round - fresh}
        self._view = view

    def push(self, shape: Shape) -> bool:
        if fits := is_chain(shape):
            self.shapes = self.shapes | {self._view.round: shape}
        return fits
