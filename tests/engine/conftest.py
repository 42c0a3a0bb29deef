from tests.combat.conftest import engines

__all__ = ["engines"]
