#pragma once

#include "core/model/Subject.h"
#include "core/model/Use.h"

#include <unordered_set>

namespace propscope {

/// The names of the members that the type declares, as C++ spells them.
void addCodeNames(const Type& type, std::unordered_set<Text>& names);

/// The names of which a package must have one to hold a use of a selection.
class SoughtNames {
public:
    SoughtNames(const Project& project, const Selection& selection);

    AssetParts partsToRead(std::span<const NameHash> names) const;
    const std::unordered_set<Text>& inCode() const { return m_inCode; }
    /// Also seeks the placed actors whose tracks name a sought member. False if there are none.
    bool addBoundActors(std::span<const std::shared_ptr<const FileUses>> files);

private:
    void addMember(const Project& project, const Type& owner, Text name);
    void addOwner(const Project& project, const Type& owner);
    void add(Text name);
    bool has(NameHash hash) const;

    std::vector<NameHash> m_hashes;
    /// Whether any hash has these low bits, which settles most names with one look.
    std::vector<std::uint8_t> m_lowBits;
    std::unordered_set<Text> m_inCode;
    /// A redirect changes parts of names, so any name may be an old one.
    bool m_takesAll = false;
};

} // namespace propscope
