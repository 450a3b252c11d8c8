#pragma once

#include "core/model/Project.h"

namespace propscope::checks {

/// The ids that a config, a baseline or a suppression may name: those of checks and of reading diagnostics.
class CheckIds {
public:
    explicit CheckIds(const Project& project);

    bool has(Text id) const { return std::ranges::binary_search(m_ids, id); }
    /// Says that there is no such check, and which was probably meant.
    Message describeUnknown(Text id) const;

private:
    std::vector<Text> m_ids;
};

} // namespace propscope::checks
