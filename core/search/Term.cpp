#include "core/search/Term.h"

namespace propscope {
namespace {

bool standsAt(Text text, std::size_t start, Text lowerCase)
{
    for (std::size_t i = 0; i < lowerCase.size(); ++i) {
        if (asciiLower(text[start + i]) != lowerCase[i])
            return false;
    }
    return true;
}

bool containsPart(Text text, Text lowerCase)
{
    if (lowerCase.empty())
        return true;
    // Setting the case bit is a cheaper first test than lowering each character.
    const int first = lowerCase.front() | 0x20;
    for (std::size_t start = 0; start + lowerCase.size() <= text.size(); ++start) {
        if ((text[start] | 0x20) == first && standsAt(text, start, lowerCase))
            return true;
    }
    return false;
}

/// Whether a name begins here, either outright or after Unreal's prefix, as Vector does in FVector.
bool beginsName(Text text, std::size_t start)
{
    if (start == 0 || !isNameCharacter(text[start - 1]))
        return true;
    const bool afterPrefix = Text("AUFETI").contains(text[start - 1]) && text[start] != asciiLower(text[start]);
    return afterPrefix && (start == 1 || !isNameCharacter(text[start - 2]));
}

bool containsName(Text text, Text lowerCase)
{
    for (std::size_t start = 0; start + lowerCase.size() <= text.size(); ++start) {
        if (!standsAt(text, start, lowerCase))
            continue;
        const std::size_t end = start + lowerCase.size();
        if (beginsName(text, start) && (end == text.size() || !isNameCharacter(text[end])))
            return true;
    }
    return false;
}

bool liesIn(const Type& type, Text scope)
{
    const Text name = type.name();
    const bool withoutPrefix = name.size() == scope.size() + 1 && standsAt(name, 1, scope) && beginsName(name, 1);
    return withoutPrefix || equalsIgnoringCase(name, scope) || equalsIgnoringCase(type.module(), scope) ||
           equalsIgnoringCase(type.file->plugin, scope);
}

template <typename Test>
bool objectOrOwner(const Candidate& candidate, Test test)
{
    const Type& owner = *candidate.property.owner;
    return test(candidate.object) || (&owner != &candidate.object && test(owner));
}

} // namespace

bool SearchTerm::holdsFor(const Candidate& candidate) const
{
    const Property& property = candidate.property;
    const auto isNamed = [this](const Type& type) { return containsPart(type.name(), first); };
    switch (kind) {
    case Kind::Word:
        return containsPart(property.name(), first) || containsPart(property.typeName, first) ||
               objectOrOwner(candidate, isNamed) || containsPart(categoryOf(property), first);
    case Kind::QualifiedName: return objectOrOwner(candidate, isNamed) && containsPart(property.name(), second);
    case Kind::State: return state->holdsFor(candidate);
    case Kind::Flag: return property.flags.hasAll(flag);
    case Kind::TypeName: return containsName(property.typeName, first) || (first == "bool" && isBoolean(property));
    case Kind::Scope: return objectOrOwner(candidate, [this](const Type& type) { return liesIn(type, first); });
    case Kind::Metadata: break;
    }
    const Entry* entry = property.decl->markup.specifierOrMeta(first);
    return entry && containsPart(entry->value, second);
}

} // namespace propscope
