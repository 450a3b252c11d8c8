#pragma once

#include "core/model/Project.h"

#include <expected>

namespace propscope {

/// A property as found on an object of one type: `ALamp::Flicker.Rate`.
struct Subject {
    /// The type of the object, which may inherit the property.
    const Type* object = nullptr;
    /// The object's property, then struct members. Never empty.
    std::vector<const Property*> path;

    const Property& leaf() const { return *path.back(); }
    Subject child(const Property& member) const;
    /// "Flicker.Rate".
    std::string pathName() const;
    /// "ALamp::Flicker.Rate", which findSubject reads back.
    std::string name() const;
    /// The members that the leaf opens into: those of its struct or of its elements' struct, inherited ones first.
    /// None where that struct is already on the path.
    std::vector<const Property*> members() const;
};

/// What a SUBJECT argument names: a type, one of its functions, or a property.
struct Selection {
    const Type* type = nullptr;
    /// The function, and the type that declares it.
    const FunctionDecl* function = nullptr;
    const Type* functionOwner = nullptr;
    std::optional<Subject> property;
    /// Set when several types have the name.
    Message warning;
};

/// Reads `Type`, `Type::Function`, `Type::Property` or `Type::Property.Member`. An error suggests near misses.
std::expected<Selection, Message> findSubject(const Project& project, Text name);

} // namespace propscope
