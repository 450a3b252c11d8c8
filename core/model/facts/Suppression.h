#pragma once

#include "core/model/CodeFact.h"

namespace propscope::fact {

/// `// propscope: ignore(id)`, one fact an id. `line` is the line of code that it covers.
struct Suppression : CodeFact {
    static constexpr Text kId = "suppression";
    Text checkId;

    void fields(FactFields& field) { field.text("subject", checkId); }
};

} // namespace propscope::fact
