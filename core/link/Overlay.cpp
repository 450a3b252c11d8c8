#include "core/link/Overlay.h"

#include "core/link/FlagDerivation.h"
#include "core/link/Specifiers.h"

#include <utility>

namespace propscope {
namespace {

constexpr EngineVersion kFirstWithInheritedShowFunctions{5, 1};

Presence presenceOf(bool found)
{
    return found ? Presence::Found : Presence::Absent;
}

/// What is missing from the stock engine's types is taken as absent; explanations say so.
bool hasGap(const Type& type, Gap gap)
{
    return type.decl->gaps.has(gap) && !type.isStock;
}

std::ptrdiff_t countInLists(std::span<const Entry> entries, Text key, Text name)
{
    std::ptrdiff_t count = 0;
    for (const Entry& entry : entries) {
        if (equalsIgnoringCase(entry.key, key))
            count += std::ranges::count_if(listItems(entry.value),
                                           [name](Text item) { return equalsIgnoringCase(item, name); });
    }
    return count;
}

PropertyFlags flagsOfSpecifiers(std::span<const Entry> specifiers)
{
    PropertyFlags flags;
    for (const Entry& entry : specifiers) {
        if (const SpecifierInfo* specifier = specifierNamed(entry.key))
            flags |= specifier->flags;
    }
    return flags;
}

DerivedFlags flagsAfterEdits(const Overlay& overlay, const Property& property)
{
    const std::vector<Entry> entries = overlay.specifiers(property);
    Markup markup = property.decl->markup;
    markup.specifiers = entries;
    return deriveFlags(property, markup, overlay.version());
}

} // namespace

bool Overlay::hasEdit(Edit::Kind kind, const Property& property, Text name) const
{
    return std::ranges::any_of(m_edits, [&](const Edit& edit) {
        return edit.kind == kind && edit.property == &property && equalsIgnoringCase(edit.name, name);
    });
}

bool Overlay::hasEdit(Edit::Kind kind, const Type& type, Text name) const
{
    return std::ranges::any_of(m_edits, [&](const Edit& edit) {
        return edit.kind == kind && edit.type == &type && equalsIgnoringCase(edit.name, name);
    });
}

bool Overlay::editsProperty(const Property& property) const
{
    return std::ranges::any_of(
        m_edits, [&](const Edit& edit) { return edit.property == &property && edit.changesPropertyMacro(); });
}

PropertyFlags Overlay::supposedFlags(const Property& property) const
{
    const bool edited = !m_edits.empty() && editsProperty(property);
    if (!edited && (m_version == m_project->version() || !property.reflected))
        return property.flags;
    if (!property.decl->givenMask.empty()) {
        const PropertyFlags given = givenFlags(property, m_version).flags;
        if (!edited)
            return given;
        return given.without(flagsOfSpecifiers(specifiersGiving(given))) | flagsOfSpecifiers(specifiers(property));
    }
    return flagsAfterEdits(*this, property).flags;
}

Presence Overlay::supposedFlag(const Property& property, PropertyFlag flag) const
{
    if (property.decl->givenMask.empty() && editsProperty(property)) {
        const DerivedFlags derived = flagsAfterEdits(*this, property);
        return derived.unknown.has(flag) ? Presence::Unknown : presenceOf(derived.flags.has(flag));
    }
    const bool isSet = flags(property).has(flag);
    // Where the source gives flags, an edit that changes a bit settles it.
    return property.known.has(flag) || isSet != property.flags.has(flag) ? presenceOf(isSet) : Presence::Unknown;
}

std::vector<Entry> Overlay::specifiers(const Property& property) const
{
    const std::span<const Entry> written = property.decl->markup.specifiers;
    std::vector<Entry> entries;
    if (!property.decl->givenMask.empty())
        entries = specifiersGiving(property.flags);
    entries.insert(entries.end(), written.begin(), written.end());
    std::erase_if(entries,
                  [&](const Entry& entry) { return hasEdit(Edit::Kind::RemoveSpecifier, property, entry.key); });
    for (const Edit& edit : m_edits) {
        if (edit.kind == Edit::Kind::AddSpecifier && edit.property == &property)
            entries.push_back({edit.name, edit.value});
    }
    return entries;
}

std::vector<Entry> Overlay::specifiers(const Type& type) const
{
    std::vector<Entry> entries(type.decl->markup.specifiers.begin(), type.decl->markup.specifiers.end());
    for (const Edit& edit : m_edits) {
        if (edit.kind != Edit::Kind::RemoveTypeSpecifier || edit.type != &type)
            continue;
        for (const Entry& entry : std::exchange(entries, {})) {
            if (!equalsIgnoringCase(entry.key, edit.name)) {
                entries.push_back(entry);
                continue;
            }
            for (Text items = edit.value.empty() ? Text() : entry.value; !items.empty();) {
                if (const Text item = trimmed(takeUntil(items, ',')); !equalsIgnoringCase(item, edit.value))
                    entries.push_back({entry.key, item});
            }
        }
    }
    for (const Edit& edit : m_edits) {
        if (edit.kind == Edit::Kind::AddTypeSpecifier && edit.type == &type)
            entries.push_back({edit.name, edit.value});
    }
    return entries;
}

Presence Overlay::metadata(const Property& property, Text key) const
{
    if (!m_edits.empty() && hasEdit(Edit::Kind::AddMetadata, property, key))
        return Presence::Found;
    if (property.decl->markup.meta(key))
        return presenceOf(!hasEdit(Edit::Kind::RemoveMetadata, property, key));
    return hasGap(*property.owner, Gap::Metadata) ? Presence::Unknown : Presence::Absent;
}

Presence Overlay::nativeSetter(const Property& property) const
{
    constexpr Text name = "Setter";
    if (hasEdit(Edit::Kind::AddSpecifier, property, name))
        return Presence::Found;
    if (const Entry* setter = property.decl->markup.specifier(name))
        return presenceOf(!equalsIgnoringCase(setter->value, "None") &&
                          !hasEdit(Edit::Kind::RemoveSpecifier, property, name));
    return hasGap(*property.owner, Gap::Accessors) ? Presence::Unknown : Presence::Absent;
}

FunctionLookup Overlay::ownFunction(const Type& type, Text name) const
{
    const FunctionDecl* function = type.ownFunction(name);
    if (!function)
        return {};
    const bool deprecated =
        function->markup.meta("DeprecatedFunction") && !hasEdit(Edit::Kind::UndeprecateFunction, type, name);
    return {Presence::Found, function, &type,
            !deprecated && hasGap(type, Gap::Metadata) ? Presence::Unknown : presenceOf(deprecated)};
}

FunctionLookup Overlay::findFunction(const Type& type, Text name) const
{
    const Type* incomplete = nullptr;
    for (const Type* owner = &type; owner; owner = owner->parent) {
        if (const FunctionLookup own = ownFunction(*owner, name); own.presence == Presence::Found)
            return own;
        for (const Text base : owner->decl->interfaces) {
            const Type* implemented = m_project->findType(base, owner->file);
            if (const FunctionLookup found = implemented ? ownFunction(*implemented, name) : FunctionLookup();
                found.presence == Presence::Found)
                return found;
        }
        if (hasEdit(Edit::Kind::AddSetter, *owner, name) || hasEdit(Edit::Kind::ReflectMethod, *owner, name))
            return {Presence::Found, nullptr, owner};
        if (!incomplete && (owner->parentMissing || hasGap(*owner, Gap::Functions)))
            incomplete = owner;
    }
    return {incomplete ? Presence::Unknown : Presence::Absent, nullptr, incomplete};
}

HidingLookup Overlay::hidesFunction(const Type& type, Text name) const
{
    // Each ShowFunctions entry cancels one HideFunctions entry: of its own class, and from 5.1 of an ancestor too.
    std::ptrdiff_t shown = 0;
    const Type* incomplete = nullptr;
    for (const Type* owner = &type; owner; owner = owner->parent) {
        const Markup& markup = owner->decl->markup;
        if (m_version < kFirstWithInheritedShowFunctions)
            shown = 0;
        shown += countInLists(markup.specifiers, "ShowFunctions", name);
        if (!hasEdit(Edit::Kind::UnhideFunction, *owner, name))
            shown -= countInLists(markup.specifiers, "HideFunctions", name) +
                     countInLists(markup.metadata, "HideFunctions", name);
        if (shown < 0)
            return {Presence::Found, owner};
        if (!incomplete && hasGap(*owner, Gap::Metadata))
            incomplete = owner;
        // UnrealHeaderTool's output holds the final list, with the ancestors' entries merged in.
        if (owner->format() == Format::Generated && !incomplete)
            return {};
        if (!incomplete && owner->parentMissing)
            incomplete = owner;
    }
    return {incomplete ? Presence::Unknown : Presence::Absent, incomplete};
}

} // namespace propscope
