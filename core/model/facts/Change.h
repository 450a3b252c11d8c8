#pragma once

#include "core/model/CodeFact.h"

namespace propscope::fact {

/// A call that a class makes when the editor changes a property: in PostEditChangeProperty or OnConstruction.
/// In OnConstruction, an assignment counts too.
struct ChangeCall : CodeFact {
    static constexpr Text kId = "changeCall";
    /// The statement without `this->` and the semicolon, such as `UpdateSun()`.
    Text call;
    /// The method, if it is one of the class itself.
    Text method;
    /// The variables that it reads, separated by spaces.
    Text operands;
    /// The names in the conditions around the call, separated by spaces.
    Text guard;

    void fields(FactFields& field)
    {
        field.text("call", call);
        field.text("method", method);
        field.text("operands", operands);
        field.text("guard", guard);
    }
};

/// A method whose definition a game build leaves out.
struct EditorMethod : CodeFact {
    static constexpr Text kId = "editorMethod";

    void fields(FactFields&) {}
};

} // namespace propscope::fact
