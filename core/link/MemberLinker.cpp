#include "core/link/MemberLinker.h"

#include "core/base/Parallel.h"
#include "core/base/Prefetch.h"
#include "core/link/FlagDerivation.h"
#include "core/link/Inheritance.h"

namespace propscope {
namespace {

/// A built-in struct is settled already.
bool waitsForInstancing(const ValueType& value)
{
    return value.target && value.target->kind() == TypeKind::Struct && !value.target->isBuiltIn();
}

bool mayHoldInstanced(const ValueType& value)
{
    return value.target &&
           (value.target->traits | value.target->unknownTraits).has(TypeTrait::ContainsInstancedReference);
}

/// Linking a large project mostly waits for memory: a declaration, and then the text that it points to.
void prefetchAhead(std::span<const Property> members, std::size_t at)
{
    constexpr std::size_t step = 12;
    if (at + 2 * step >= members.size())
        return;
    const PropertyDecl& later = *members[at + 2 * step].decl;
    prefetch(&later.type);
    prefetch(&later.markup);
    prefetch(&later.givenMask);
    const PropertyDecl& sooner = *members[at + step].decl;
    prefetch(sooner.type.data());
    prefetch(sooner.markup.excerpt.data());
    prefetch(sooner.markup.specifiers.data());
    prefetch(sooner.markup.metadata.data());
}

} // namespace

void MemberLinker::linkAll(std::span<Type> types, std::span<Property> members, int jobs)
{
    constexpr std::size_t batch = 4096;
    // A member that holds a struct gets its flags again if that proves to hold an instanced reference.
    std::vector<std::vector<Property*>> waiting((members.size() + batch - 1) / batch);
    forEachRunInParallel(members.size(), batch, jobs, [&](std::size_t begin, std::size_t end) {
        for (std::size_t at = begin; at < end; ++at) {
            prefetchAhead(members, at);
            Property& member = members[at];
            resolveType(member);
            if (waitsForInstancing(member.type.value) || waitsForInstancing(member.type.key))
                waiting[begin / batch].push_back(&member);
            setFlags(member);
        }
    });
    spreadInstancing(types);
    forEachInParallel(waiting.size(), jobs, [&](std::size_t index) {
        for (Property* holder : waiting[index]) {
            if (mayHoldInstanced(holder->type.value) || mayHoldInstanced(holder->type.key))
                setFlags(*holder);
        }
    });
}

void MemberLinker::link(Property& member)
{
    resolveType(member);
    setFlags(member);
}

void MemberLinker::resolveType(Property& member)
{
    const PropertyDecl& decl = *member.decl;
    member.type = m_project.resolve(decl.type, member.owner->file);
    if (!decl.bitWidth.empty() && (member.reflected || decl.bitWidth == "1"))
        member.type.value.kind = ValueKind::Bool;
    member.typeName = member.owner->format() == Format::Header ? decl.type : shownType(member);
}

/// The spelling with names for object paths, and without the readers' `struct` and `enum` hints.
Text MemberLinker::shownType(const Property& member)
{
    std::string shown(member.decl->type);
    const auto replace = [&shown](Text old, Text with) {
        if (const std::size_t at = shown.find(old); at != std::string::npos)
            shown.replace(at, old.size(), with);
    };
    for (const ValueType* value : {&member.type.key, &member.type.value}) {
        if (value->name.starts_with('/'))
            replace(value->name, value->target ? value->target->name() : shortNameOf(value->name));
        replace("struct ", "");
        replace("enum ", "");
    }
    if (shown == member.decl->type)
        return member.decl->type;
    const std::scoped_lock lock(m_poolMutex);
    return m_pool.keep(shown);
}

void MemberLinker::setFlags(Property& member) const
{
    DerivedFlags derived;
    if (member.reflected)
        derived = member.decl->givenMask.empty() ? deriveFlags(member, member.decl->markup, m_project.version())
                                                 : givenFlags(member, m_project.version());
    member.flags = derived.flags;
    member.known = ~derived.unknown;
}

} // namespace propscope
