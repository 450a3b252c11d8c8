#pragma once

#include "core/readers/package/Tags.h"

#include <map>

namespace propscope::asset {

/// A Blueprint's Class Defaults. The compiler moves each variable's default there, out of NewVariables.
class DefaultValues {
public:
    DefaultValues(const Package& package, const Export* generated);

    /// Empty for a zero value, which is not saved, and for structs and containers.
    std::string of(Text variable) const;

private:
    const Package& m_package;
    /// By lower-case name.
    std::map<std::string, Tag> m_tags;
};

} // namespace propscope::asset
