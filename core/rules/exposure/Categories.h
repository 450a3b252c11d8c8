#pragma once

#include "core/link/Overlay.h"

namespace propscope {

/// As written or, without one, the name of the declaring type. Empty for a built-in type, whose tables have none.
Text detailsCategoryOf(const Property& property);

struct CategoryHiding {
    Presence presence = Presence::Absent;
    /// The class that hides the category or, when unknown, the one that may.
    const Type* type = nullptr;
    /// The entry of its HideCategories.
    Text entry;
};

/// Whether Details hides the category on an object of that class. An empty category is one that is not known.
CategoryHiding findCategoryHiding(const Overlay& overlay, const Type& object, Text category);
/// Whether a Blueprint that is derived from the class inherits no HideCategories.
bool showsAllCategoriesInBlueprints(const Type& parent);

} // namespace propscope
