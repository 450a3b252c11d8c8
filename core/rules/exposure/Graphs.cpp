#include "core/rules/exposure/Graphs.h"

#include "core/rules/Gaps.h"
#include "core/rules/exposure/Details.h"

namespace propscope {
namespace {

/// A native function replaces a struct's Break or Make node, and has whatever pins its author gave it.
Verdict hasStandardNode(const Type& holder, GraphAccess access, const Trace& trace)
{
    const Entry* native = holder.decl->markup.meta(access == GraphAccess::Get ? "HasNativeBreak" : "HasNativeMake");
    if (native)
        return trace.undecided({Phrase("native-struct-node", "%1 replaces the usual node of %2. Look at its pins.")},
                               holder.location(), native->value, holder.name());
    const auto isVisible = [](const Property& member) { return member.flags.has(PropertyFlag::BlueprintVisible); };
    if (holder.isBuiltIn() && holder.decl->markup.specifier("BlueprintType") &&
        std::ranges::none_of(holder.properties, isVisible))
        return trace.undecided({Phrase("native-struct-node", "%1 shows no member to graphs, but native Make and Break "
                                                             "functions may stand in. Look at their pins."),
                                Evidence::Inferred},
                               holder.location(), holder.name());
    return Verdict::Yes;
}

Verdict judgeGraphLink(const Overlay& overlay, const Type& object, const Property& link, GraphAccess access,
                       const Trace& trace)
{
    const Location where = macroLocation(link);
    const bool inBlueprint = link.owner->isBlueprint();
    if (link.owner->kind() == TypeKind::Struct && hasStandardNode(*link.owner, access, trace) == Verdict::Unknown)
        return Verdict::Unknown;
    if (!overlay.isReflected(link))
        return trace.fail({Phrase("not-a-property", "%1 is not a UPROPERTY, so the engine cannot see it.")},
                          link.location(), link.name());
    if (link.type.value.kind == ValueKind::MulticastDelegate)
        return trace.fail(
            {Phrase("delegate-nodes", "%1 is a multicast delegate, which gets Bind and Call nodes, not Get and Set.")},
            where, link.name());
    const Presence visible = overlay.flag(link, PropertyFlag::BlueprintVisible);
    if (visible == Presence::Unknown)
        return undecidedFlag(trace, link, PropertyFlag::BlueprintVisible);
    if (visible == Presence::Absent)
        return trace.fail(
            {inBlueprint ? Phrase("not-blueprint-visible", "%1 is not visible to graphs.")
                         : Phrase("not-blueprint-visible", "%1 has neither BlueprintReadOnly nor BlueprintReadWrite.")},
            where, link.name());
    if (isPrivateTo(overlay, link, object))
        return trace.fail(
            {inBlueprint ? Phrase("private-in-graphs", "%1 has Private ticked, so only the graphs of %2 can use it.")
                         : Phrase("private-in-graphs", "%1 is BlueprintPrivate, and its owner %2 has no graph.")},
            where, link.name(), link.owner->name());
    if (access == GraphAccess::Get)
        return trace.pass({Phrase("blueprint-visible", "%1 is visible to graphs.")}, where, link.name());
    const Presence readOnly = overlay.flag(link, PropertyFlag::BlueprintReadOnly);
    if (readOnly == Presence::Unknown)
        return undecidedFlag(trace, link, PropertyFlag::BlueprintReadOnly);
    if (readOnly == Presence::Found)
        return trace.fail(
            {link.decl->markup.specifier("BlueprintGetter") && !link.decl->markup.specifier("BlueprintReadOnly")
                 ? Phrase("blueprint-read-only", "%1 has a BlueprintGetter alone, which makes it read-only.")
                 : Phrase("blueprint-read-only", "%1 is Blueprint Read Only.")},
            where, link.name());
    return trace.pass({Phrase("blueprint-writable", "%1 is visible to graphs, and not read-only.")}, where,
                      link.name());
}

} // namespace

Verdict judgeGraphAccess(const Overlay& overlay, const Subject& subject, GraphAccess access, const Trace& trace)
{
    // A read-only pointer still lets a graph set its target's properties.
    Verdict verdict =
        subject.holder ? judgeGraphAccess(overlay, *subject.holder, GraphAccess::Get, trace) : Verdict::Yes;
    for (const Property* link : subject.path) {
        if (verdict != Verdict::No)
            verdict = both(verdict, judgeGraphLink(overlay, subject.outermostObject(), *link, access, trace));
    }
    return verdict;
}

} // namespace propscope
