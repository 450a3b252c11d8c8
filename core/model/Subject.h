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
    /// Set where the object is a component that was reached through this pointer. Rules judge the component.
    std::shared_ptr<const Subject> holder;

    const Property& leaf() const { return *path.back(); }
    /// `member` is one of unfolded(). The member of a component has that component as its object.
    Subject child(const Property& member) const;
    /// "Flicker.Rate".
    std::string pathName() const;
    /// "ALamp::Flicker.Rate" or "ALamp::Bulb.Intensity", which findSubject reads back.
    std::string name() const;
    /// The members that the leaf opens into: those of its struct or of its elements' struct, inherited ones first.
    /// None where that struct is already on the path.
    std::vector<const Property*> members() const;
    /// What a row opens into: members(), or the properties of a component that is not itself reached through one.
    std::vector<const Property*> unfolded() const;
    bool unfolds() const;
    /// The type that name() begins with.
    const Type& outermostObject() const { return holder ? holder->outermostObject() : *object; }
};

/// The class of the actor component or widget that the property points to, if it does.
const Type* componentOf(const Property& property);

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

/// Reads `Type`, `Type::Function`, `Type::Property` or `Type::Property.Member`, through structs, `[0]` and components.
/// An error suggests near misses.
std::expected<Selection, Message> findSubject(const Project& project, Text name);

} // namespace propscope
