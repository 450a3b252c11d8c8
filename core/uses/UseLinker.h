#pragma once

#include "core/uses/UseIndex.h"

namespace propscope {

/// What the linking of every file looks things up in.
struct LinkTables {
    LinkTables(const Project& project, std::span<const IndexedFile> files);

    /// The project's C++ members by name.
    std::unordered_map<Text, std::vector<FoundMember>> declared;
    /// The class of each placed actor or component that a track is bound to, by `/game/map:actor` or
    /// `/game/map:actor.component` in lower case.
    std::unordered_map<std::string, Text> boundActors;
};

/// Finds the members that one file's uses name. The result points into `pool`.
std::vector<LinkedUse> linkUses(const Project& project, const LinkTables& tables, const IndexedFile& file, Pool& pool);

} // namespace propscope
