#pragma once

#include "core/model/CodeFact.h"

namespace propscope::fact {

/// The enumerator that a zeroed value has. `scope` is the UENUM. An enum has none unless its text shows which it is.
struct ZeroEnumerator : CodeFact {
    static constexpr Text kId = "zeroEnumerator";
    Text name;

    void fields(FactFields& field) { field.text("subject", name); }
};

} // namespace propscope::fact
