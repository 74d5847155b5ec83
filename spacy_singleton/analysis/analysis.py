"""All that can be told of a batch's mentions without a model. Each part is made when first read."""

from functools import cached_property

import numpy as np

from ..mentions.spans import Mentions
from ..text.words import Words
from .attributes import Attributes
from .constraints import Constraints
from .forms import mention_forms
from .identities import Identities
from .matches import Matches
from .neighbours import Neighbours
from .speech import Speech


class Analysis:
    def __init__(self, words: Words, mentions: Mentions) -> None:
        self.words, self.mentions = words, mentions

    def __len__(self) -> int:
        return len(self.mentions)

    @cached_property
    def matches(self) -> Matches:
        return Matches(self.words, self.mentions)

    @cached_property
    def forms(self) -> np.ndarray:
        return mention_forms(self.matches)

    @cached_property
    def attributes(self) -> Attributes:
        return Attributes(self.matches, self.forms)

    @cached_property
    def speech(self) -> Speech:
        return Speech(self.matches, self.attributes)

    @cached_property
    def identities(self) -> Identities:
        return Identities(self.matches, self.attributes, self.speech)

    @cached_property
    def neighbours(self) -> Neighbours:
        return Neighbours(self.matches, self.attributes)

    @cached_property
    def constraints(self) -> Constraints:
        return Constraints(self.matches, self.attributes, self.speech, self.identities)
