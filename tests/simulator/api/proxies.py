"""Objects that act as their value: parameters, channels and cells."""

import operator

BINARY = "add sub mul truediv floordiv mod pow".split()
COMPARISONS = "eq ne lt le gt ge".split()


def plain(value):
    return value._value() if isinstance(value, ActsAsValue) else value


class ActsAsValue:
    """Arithmetic, comparison and truth all go to `_value()`, so `if par:` tests the value."""

    __slots__ = ()
    __hash__ = object.__hash__

    def _operand(self):
        return self._value()

    def __bool__(self):
        return bool(self._operand())

    def __float__(self):
        return float(self._operand())

    def __int__(self):
        return int(self._operand())

    __index__ = __int__

    def __str__(self):
        value = self._value()
        return "" if value is None else str(value)

    def __format__(self, format_spec):
        return format(self._operand(), format_spec) if format_spec else str(self)

    def __neg__(self):
        return -self._operand()

    def __abs__(self):
        return abs(self._operand())

    def __round__(self, digits=None):
        return round(self._operand(), digits)


def _forward(function, reflected=False):
    def method(self, other):
        other = other._operand() if isinstance(other, ActsAsValue) else other
        mine = self._value() if isinstance(other, str) else self._operand()
        return function(other, mine) if reflected else function(mine, other)

    return method


for _name in BINARY + COMPARISONS:
    setattr(ActsAsValue, f"__{_name}__", _forward(getattr(operator, _name)))
for _name in BINARY:
    setattr(ActsAsValue, f"__r{_name}__", _forward(getattr(operator, _name), reflected=True))
