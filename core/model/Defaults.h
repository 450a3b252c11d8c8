#pragma once

#include "core/model/Project.h"
#include "core/model/facts/Construction.h"

namespace propscope {

/// What the Blueprints among a class and its ancestors store for a property.
struct StoredDefault {
    /// Null if none of them overrides it.
    const Value* value = nullptr;
    /// The nearest Blueprint that stores the value.
    const Type* setIn = nullptr;
    /// A nearer Blueprint whose defaults were not read, as in a text export or an older report. It may override it.
    const Type* unread = nullptr;
};

/// Looks in the class defaults, or in the template and the overrides of the component that has the given name.
StoredDefault storedDefault(const Type& type, Text property, Text component = {});

/// What one constructor of `type` assigns to the member, in order.
std::vector<Located<fact::Assignment>> assignmentsTo(const Project& project, const Type& type,
                                                     const Located<fact::Constructor>& constructor, Text member);

} // namespace propscope
