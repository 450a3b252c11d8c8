#include "core/link/FlagReasons.h"

#include "core/link/FlagDerivation.h"

namespace propscope {
namespace {

constexpr PropertyFlag kZero = PropertyFlag::ZeroConstructor;
constexpr PropertyFlag kPlain = PropertyFlag::IsPlainOldData;
constexpr PropertyFlag kNoDestructor = PropertyFlag::NoDestructor;
constexpr PropertyFlag kHash = PropertyFlag::HasGetValueTypeHash;

PropertyFlags startUpFlagsOfReference(Wrapper wrapper, EngineVersion version)
{
    switch (wrapper) {
    case Wrapper::SoftPtr: return kHash;
    case Wrapper::LazyPtr: return kLinkTimeFlags.without(kZero);
    case Wrapper::WeakPtr:
    case Wrapper::AutoWeakPtr: return kLinkTimeFlags;
    default: return version.majorNumber < 5 ? kLinkTimeFlags : kLinkTimeFlags.without(kPlain);
    }
}

/// Only those that follow from the declaration: a struct's and a multicast delegate's depend on C++ traits.
PropertyFlags startUpFlagsOfValue(const ValueType& value, bool bitField, EngineVersion version)
{
    switch (value.kind) {
    case ValueKind::Bool: return bitField ? PropertyFlags{kNoDestructor, kHash} : kLinkTimeFlags;
    case ValueKind::String:
    case ValueKind::NarrowString: return {kZero, kHash};
    case ValueKind::Object:
    case ValueKind::Class: return startUpFlagsOfReference(value.wrapper, version);
    case ValueKind::Interface: return kLinkTimeFlags.without(kHash);
    case ValueKind::FieldPath: return kHash;
    case ValueKind::Delegate: return {kZero, kNoDestructor};
    case ValueKind::LocalisedText:
    case ValueKind::MulticastDelegate:
    case ValueKind::Struct:
    case ValueKind::Unresolved:
    case ValueKind::Unsupported: return {};
    default: return kLinkTimeFlags;
    }
}

PropertyFlags startUpFlags(const Property& property, EngineVersion version)
{
    const PropertyFlags value = startUpFlagsOfValue(property.type.value, !property.decl->bitWidth.empty(), version);
    switch (property.type.container) {
    case Container::None: return value;
    case Container::Array: return kZero;
    case Container::Optional: return value | kZero;
    case Container::Set:
    case Container::Map: break;
    }
    return {};
}

void explainGivenFlags(const Overlay& overlay, const Property& property, std::vector<FlagReason>& reasons)
{
    const PropertyFlags flags = overlay.flags(property);
    const Phrase source = formatTitle(property.owner->format());
    for (const FlagInfo& info : allFlags()) {
        if (flags.has(info.flag) && !property.flags.has(info.flag))
            reasons.push_back({info.flag, FlagState::Set, Phrase("flag-reason", "From the supposed change."), {}});
        else if (overlay.flag(property, info.flag) == Presence::Unknown)
            reasons.push_back({info.flag,
                               FlagState::Unknown,
                               {Phrase("flag-reason", "This source (%1) does not record it."), source},
                               {}});
    }
    for (const PropertyFlag flag : flagsIn(flags & property.flags))
        reasons.push_back({flag,
                           FlagState::Set,
                           {Phrase("flag-reason", "Recorded in the source (%1)."), source},
                           property.location()});
}

void explainDerivedFlags(const Overlay& overlay, const Property& property, std::vector<FlagReason>& reasons)
{
    const std::vector<Entry> specifiers = overlay.specifiers(property);
    Markup markup = property.decl->markup;
    markup.specifiers = specifiers;
    std::vector<FlagReason> all;
    const DerivedFlags derived = deriveFlags(property, markup, overlay.version(), &all);
    for (const PropertyFlag flag : flagsIn(derived.flags | derived.unknown)) {
        const FlagState state = derived.unknown.has(flag) ? FlagState::Unknown : FlagState::Set;
        const auto found = std::ranges::find_if(
            all, [&](const FlagReason& reason) { return reason.flag == flag && reason.state == state; });
        if (found != all.end())
            reasons.push_back(*found);
        else
            reasons.push_back({flag, state,
                               Phrase("flag-reason", "The dumper that wrote this header rewrote the specifier."),
                               property.location()});
    }
}

} // namespace

std::vector<FlagReason> explainFlags(const Overlay& overlay, const Property& property)
{
    std::vector<FlagReason> reasons;
    if (!property.reflected)
        return reasons;
    if (property.decl->givenMask.empty())
        explainDerivedFlags(overlay, property, reasons);
    else
        explainGivenFlags(overlay, property, reasons);

    if (!property.decl->givenMask.hasAny(kLinkTimeFlags)) {
        for (const PropertyFlag flag : flagsIn(startUpFlags(property, overlay.version()).without(property.flags)))
            reasons.push_back(
                {flag,
                 FlagState::AddedAtStartUp,
                 {Phrase("flag-reason", "The engine adds it at start-up, from the type %1."), property.typeName},
                 {}});
    }
    std::ranges::stable_sort(reasons, {}, &FlagReason::flag);
    return reasons;
}

} // namespace propscope
