#pragma once

#include "core/checks/Check.h"
#include "core/model/Subject.h"

namespace propscope::checks {

/// A struct or an array of structs: Sequencer looks at its members.
bool opensIntoMembers(const Property& property);

/// Sequencer cannot bind the owner, so no advice on the property itself would help.
bool isOutOfReach(const Property& property, const Inspection& inspection);

struct MemberList {
    std::vector<Subject> members;
    /// False if a struct on the way is not fully known, or there were too many to list.
    bool complete = true;
};

/// The members at every depth below the subject.
MemberList membersBelow(const Subject& subject);

} // namespace propscope::checks
