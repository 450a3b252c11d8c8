#pragma once

#include "core/model/CodeFact.h"

namespace propscope::fact {

/// A class, struct or enum defined without a reflection macro. Here and in Alias, `scope` is empty only for a name
/// that is global in every build: "#if" and "namespace" stand in for the rest.
struct PlainType : CodeFact {
    static constexpr Text kId = "plainType";
    Text name;
    Text firstBase;

    void fields(FactFields& field)
    {
        field.text("subject", name);
        field.text("detail", firstBase);
    }
};

/// A typedef, `using` or non-dynamic delegate.
struct Alias : CodeFact {
    static constexpr Text kId = "alias";
    Text name;
    Text delegateMacro;

    void fields(FactFields& field)
    {
        field.text("subject", name);
        field.text("detail", delegateMacro);
    }
};

} // namespace propscope::fact
