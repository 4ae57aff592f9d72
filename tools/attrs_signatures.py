"""A Griffe extension that adds the constructors that attrs generates to the reference pages."""

import inspect

import attrs
import griffe

import dragonrules as dr

# Users get these from the library, and never construct them.
NOT_CONSTRUCTED = (dr.State, dr.View, dr.Report)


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
        parameters = [
            griffe.Parameter(
                each.name,
                kind=griffe.ParameterKind[each.kind.name.lower()],
                default=None if each.default is each.empty else repr(each.default),
            )
            for each in inspect.signature(real.__init__).parameters.values()
        ]
        cls.set_member(
            "__init__", griffe.Function("__init__", parameters=griffe.Parameters(*parameters))
        )
