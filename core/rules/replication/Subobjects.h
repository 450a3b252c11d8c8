#pragma once

#include "core/model/Project.h"
#include "core/model/facts/Persistence.h"

#include <map>
#include <set>

namespace propscope {

/// Tells the pointers to objects that clients never get. Get it from Project::derived.
class UnsentObjects {
public:
    explicit UnsentObjects(const Project& project);

    /// Where the pointer is given a plain object that is made at run time, if nothing may send that object.
    std::optional<Located<fact::ObjectCreation>> creationOf(const Property& pointer) const;

private:
    const Project& m_project;
    /// The classes that send objects which we cannot name, with their ancestors.
    std::set<const Type*> m_senders;
    std::set<const Type*> m_sendersAndAncestors;
    std::set<const Property*> m_sent;
    /// Names that are not the sender's own members, and so may be anyone's.
    std::set<Text> m_sentNames;
};

} // namespace propscope
