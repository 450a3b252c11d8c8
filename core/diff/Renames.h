#pragma once

#include "core/diff/Diff.h"
#include "core/diff/Pairing.h"

namespace propscope::diff {

/// The old type, then the new one.
using RenamedTypes = std::set<std::pair<const Type*, const Type*>>;

/// Pairs a removed type with an added one where a redirect says so, or where only these two look alike.
RenamedTypes pairRenamedTypes(std::vector<TypePair>& pairs, const Project& after);

struct RenamedMember {
    const Property* before = nullptr;
    const Property* after = nullptr;
    bool keepsGuid = false;
};

/// Pairs removed members of a type with added ones: by a GUID or redirect, or else where one takes the other's place
/// with the same type and flags.
std::vector<RenamedMember> renamedMembers(const TypePair& types, const Project& after);

Change memberRenameChange(const RenamedMember& member, const Project& after);
/// Of the C++ types whose name or module differs. A module that was renamed as a whole is one change.
std::vector<Change> typeRenameChanges(const std::vector<TypePair>& pairs, const Project& after);

} // namespace propscope::diff
