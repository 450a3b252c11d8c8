#include "core/search/Term.h"

#include "core/search/Names.h"

namespace propscope {
namespace {

using search::containsPart;
using search::isNamed;

bool liesIn(const Type& type, Text scope)
{
    return search::isName(type.name(), scope) || equalsIgnoringCase(type.module(), scope) ||
           equalsIgnoringCase(type.file->plugin, scope);
}

bool ofObjectOrOwner(const Type& object, const Property& property, bool (*test)(const Type&, Text), Text typed)
{
    return test(object, typed) || (property.owner != &object && test(*property.owner, typed));
}

} // namespace

std::optional<std::span<const std::string>> SearchTerm::memberPathIn(const Type& object, const Property& property) const
{
    const auto startsAt = [&](std::size_t part) {
        return search::holdsMemberPath(property, std::span(path).subspan(part + 1));
    };
    if (path.empty() || (kind == Kind::QualifiedName && !ofObjectOrOwner(object, property, isNamed, first)))
        return std::nullopt;
    if ((isNamed(property, path[0]) || (path.size() > 1 && containsPart(property.typeName, path[0]))) && startsAt(0))
        return std::span(path).subspan(1);
    // ALamp.Glow is meant as ALamp::Glow.
    if (kind == Kind::Word && path.size() > 1 && !path[0].empty() &&
        ofObjectOrOwner(object, property, isNamed, path[0]) && isNamed(property, path[1]) && startsAt(1))
        return std::span(path).subspan(2);
    return std::nullopt;
}

bool SearchTerm::holdsFor(const Candidate& candidate) const
{
    const Type& object = candidate.object;
    const Property& property = candidate.property;
    switch (kind) {
    case Kind::Word:
        return ofObjectOrOwner(object, property, isNamed, first) || search::containsWords(candidate.name, first) ||
               containsPart(candidate.typeName, first) || search::isDescribedBy(property, first) ||
               (!path.empty() && memberPathIn(object, property));
    case Kind::QualifiedName:
        return (ofObjectOrOwner(object, property, isNamed, first) && isNamed(property, second)) ||
               memberPathIn(object, property);
    case Kind::State: return state->holdsFor(candidate);
    case Kind::Partly: return candidate.partly.hasAny(questions);
    case Kind::Flag: return property.flags.hasAll(flag);
    case Kind::TypeName:
        return search::containsName(candidate.typeName, first) || (first == "bool" && isBoolean(property));
    case Kind::Scope: return ofObjectOrOwner(object, property, liesIn, first);
    case Kind::Metadata: break;
    }
    const Entry* entry = property.decl->markup.specifierOrMeta(first);
    return entry && containsPart(entry->value, second);
}

bool SearchTerm::names(const Type& type) const
{
    return kind == Kind::Word && (isNamed(type, first) || search::hasDisplayName(type.decl->markup, first));
}

bool SearchTerm::names(const Type& owner, const FunctionDecl& function) const
{
    if (kind == Kind::QualifiedName)
        return isNamed(owner, first) && isNamed(function, second);
    return kind == Kind::Word && isNamed(function, first);
}

bool SearchTerm::holdsFor(const Type& type) const
{
    return kind == Kind::Scope ? liesIn(type, first) : names(type);
}

} // namespace propscope
