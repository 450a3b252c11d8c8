#pragma once

#include "ui/matrix/MatrixColumn.h"

#include <array>

namespace propscope::ui {

/// A property of one name in two types.
struct PropertyPair {
    Text name;
    /// Null where a type lacks it.
    std::array<const Property*, 2> properties{};
    /// Each side's type and default, then the verdicts and flags in which it differs from the other.
    std::array<QString, 2> descriptions;

    bool differs() const { return descriptions[0] != descriptions[1]; }
};

/// The properties of both types, own and inherited, the nearest first. `defaults` may be null.
std::vector<PropertyPair> pairProperties(const Project& project, const std::array<const Type*, 2>& types,
                                         const CellSource* defaults);

} // namespace propscope::ui
