#include "core/rules/Gaps.h"

#include "core/model/TypeIndex.h"

namespace propscope {

Verdict undecidedBecauseOf(const Trace& trace, const Type& incomplete, const Message& question)
{
    if (incomplete.parentMissing && trace.hasSaid("missing-parent"))
        return trace.undecided({Phrase("same-missing-parent", "Nor is it known %1, since %2 was not found.")},
                               incomplete.location(), question, incomplete.parentName());
    if (incomplete.parentMissing && !incomplete.decl->parent.empty())
        return trace.undecided({Phrase("missing-parent", "It is not known %1: %2, the parent of %3, was not found. "
                                                         "Open the plugin or engine that declares it.")},
                               incomplete.location(), question, incomplete.parentName(), incomplete.name());
    if (incomplete.file->origin == Origin::BuiltIn)
        return trace.undecided(
            {Phrase("unlisted-engine-type", "It is not known %1: the built-in engine facts do not list the members of "
                                            "%2. Set an installed engine's folder.")},
            incomplete.location(), question, incomplete.name());
    return trace.undecided(
        {Phrase("incomplete-source",
                "It is not known %1: the source of %2 (%3) does not record that. Open its header or asset as well.")},
        incomplete.location(), question, incomplete.name(), formatTitle(incomplete.format()));
}

Verdict undecidedFlag(const Trace& trace, const Property& property, PropertyFlag flag)
{
    if (!trace)
        return Verdict::Unknown;
    const bool fromType = flag == PropertyFlag::InstancedReference || flag == PropertyFlag::ContainsInstancedReference;
    if (fromType && property.decl->givenMask.empty())
        return trace.undecided(
            {Phrase("unknown-instancing", "It is not known whether %1 holds an instanced reference, since %2 is not "
                                          "fully known. Open the plugin or engine that declares it.")},
            property.location(), property.name(), property.typeName);
    return trace.undecided(
        {Phrase("unknown-flag",
                "This source cannot tell whether %1 has the flag %2. Open the original header as well.")},
        property.location(), property.name(), flagName(flag));
}

Verdict undecidedType(const Trace& trace, const Property& property)
{
    return trace.undecided(
        {Phrase("missing-type", "The type %1 was not found. Open the plugin or engine that declares it.")},
        property.location(), shortNameOf(property.type.value.name));
}

} // namespace propscope
