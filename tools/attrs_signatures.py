"""A Griffe extension that adds the constructors that attrs generates to the reference pages."""

import inspect

import attrs
import griffe

import dragonrules as dr

# Users get these from the library, and never construct them.
NOT_CONSTRUCTED = (dr.State, dr.View, dr.Report)


def shown_default(cls, parameter):
    """A parameter's default as source text. For a factory, it is what the factory makes."""
    if parameter.default is attrs.NOTHING:
        return repr(attrs.fields_dict(cls)[parameter.name].default.factory())
    return None if parameter.default is parameter.empty else repr(parameter.default)


class AttrsSignatures(griffe.Extension):
    def on_function_instance(self, *, func, **_):
        # `_STANDARD` is a copy of `STANDARD`, by which a function sees that `rules` was left out.
        for parameter in func.parameters:
            if str(parameter.default) == "_STANDARD":
                parameter.default = "STANDARD"

    def on_class_members(self, *, cls, **_):
        real = getattr(dr, cls.name, None)
        if real is None or not attrs.has(real) or real in NOT_CONSTRUCTED:
            return
        if "__init__" in cls.members:  # A constructor in the source has its annotations already.
            return
        parameters = [
            griffe.Parameter(
                each.name,
                kind=griffe.ParameterKind[each.kind.name.lower()],
                default=shown_default(real, each),
            )
            for each in inspect.signature(real.__init__).parameters.values()
        ]
        cls.set_member(
            "__init__", griffe.Function("__init__", parameters=griffe.Parameters(*parameters))
        )
