#pragma once

#include "core/model/Subject.h"
#include "core/model/facts/Construction.h"

namespace propscope {

/// Where the code scan saw a variable get its value, in the object's class or its ancestors.
struct Assignments {
    /// PostInitProperties counts, being part of construction.
    std::optional<Located<fact::Assignment>> inConstructor;
    /// In a function that runs only after the engine has bound the events, such as BeginPlay.
    std::optional<Located<fact::Assignment>> afterBinding;
    /// The body of a constructor of the variable's class was read.
    bool constructorsRead = false;
    /// A constructor calls code that could set it.
    bool maySetUnseen = false;
};

Assignments assignmentsOf(const Project& project, const Subject& subject);

/// The class in `CreateDefaultSubobject<Class>(...)`, if that is what the assignment's value is.
const Type* createdClassOf(const Project& project, const Located<fact::Assignment>& assignment);

} // namespace propscope
