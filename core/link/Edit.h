#pragma once

#include "core/model/Project.h"

namespace propscope {

/// One supposed change to a declaration. Fixes and what-ifs are lists of these.
struct Edit {
    enum class Kind : std::uint8_t {
        /// `name` is the specifier or metadata key, on `property`.
        AddSpecifier,
        RemoveSpecifier,
        RemoveMetadata,
        /// A plain member gains an empty UPROPERTY().
        Reflect,
        /// `type` gains a reflected function `name` that takes the value of `property`.
        AddSetter,
        /// `type` drops `name` from its own HideFunctions.
        UnhideFunction,
        /// The function `name` of `type` loses DeprecatedFunction.
        UndeprecateFunction,
    };

    Kind kind = Kind::AddSpecifier;
    std::string name;
    const Property* property = nullptr;
    const Type* type = nullptr;

    bool operator==(const Edit&) const = default;
};

} // namespace propscope
