#pragma once

#include "core/model/Subject.h"

namespace propscope {

/// Where the code scan saw a variable get its value, in the object's class or its ancestors.
struct Assignments {
    std::optional<LocatedFact> inConstructor;
    /// In a function that runs only after the engine has bound the events, such as BeginPlay.
    std::optional<LocatedFact> afterBinding;
    /// Every constructor that the variable's class declares was read, and none may set it unseen.
    bool constructorsRead = false;
};

Assignments assignmentsOf(const Project& project, const Subject& subject);

/// The class in `CreateDefaultSubobject<Class>(...)`, if that is what the assignment's value is.
const Type* createdClassOf(const Project& project, const LocatedFact& assignment);

} // namespace propscope
