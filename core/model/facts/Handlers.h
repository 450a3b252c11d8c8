#pragma once

#include "core/model/CodeFact.h"

namespace propscope::fact {

/// `AddDynamic(Object, &Class::Method)`, or one of the like macros that bind a method by its name.
struct DynamicHandler : CodeFact {
    static constexpr Text kId = "dynamicHandler";
    Text macro;
    Text className;
    Text method;

    void fields(FactFields& field)
    {
        field.text("macro", macro);
        field.text("class", className);
        field.text("method", method);
    }
};

} // namespace propscope::fact
