#pragma once

#include "core/model/Project.h"

#include <QString>

namespace propscope::ui {

/// What is selected in the tree, and so what the matrix lists.
struct Scope {
    QString title;
    std::vector<const Type*> types;
    /// One type with what it inherits; otherwise each type's own properties.
    bool isOneType = false;
    /// The type that the selection is about, if any.
    const Type* about = nullptr;

    static Scope of(const Type& type);
};

} // namespace propscope::ui
