"""The traits of playable species, which a published block often names without explaining."""

from typing import Annotated

from foewright.core.content import Catalogue
from foewright.core.shapes import FieldInfo
from foewright.rulesets.starfinder.catalogues.abilities import Ability, data_files


class SpeciesTrait(Ability):
    """Namesakes are told apart by a bracket: `wary (embri)` and `wary (pahtra)`."""

    kind: Annotated[str, FieldInfo("What sort of ability it is")] = "species trait"
    species: Annotated[tuple[str, ...], FieldInfo("Who has it; any creature if left out")] = ()
    counts_as: Annotated[tuple[str, ...], FieldInfo("The types that effects take it for")] = ()


# These are read only for a name that nothing else explains, and no generator rolls them.
SPECIES_TRAITS = Catalogue(
    "species traits",
    "species trait",
    SpeciesTrait,
    data_files("species_traits.yaml"),
    help="Traits of playable species, which a creature of that species can name",
    columns=("species",),
    extensible=False,
)
