#pragma once

#include "core/model/CodeFact.h"

namespace propscope::fact {

/// A definition of GetLifetimeReplicatedProps.
struct ReplicationList : CodeFact {
    static constexpr Text kId = "replicationList";
    /// It registers in a way that was not read.
    bool isOpaque = false;

    void fields(FactFields& field) { field.choice("detail", isOpaque, {"", "opaque"}); }
};

/// A DOREPLIFETIME, DISABLE_REP... or like macro.
struct Registration : CodeFact {
    static constexpr Text kId = "replication";
    static constexpr Text kAllProperties = "*";
    Text property;
    Text className;

    void fields(FactFields& field)
    {
        field.text("subject", property);
        field.text("detail", className);
    }
};

} // namespace propscope::fact
