#include "core/checks/Registry.h"
#include "core/checks/sequencer/Members.h"
#include "core/rules/sequencer/Playback.h"
#include "core/rules/sequencer/Sequencer.h"

namespace propscope::checks {
namespace {

bool isOwnTrack(const Overlay& overlay, const Subject& member)
{
    return judgeSequencer(overlay, member, {}) == Verdict::Yes && trackedPart(overlay, member).path == member.path;
}

bool isWrittenForAnother(const Project& project, const Subject& member, const FunctionLookup& setter)
{
    return setter.type->isStock || member.object->findProperty(member.leaf().name()) ||
           setterFit(project, member.leaf(), *setter.type, *setter.function) == SetterFit::WrongType;
}

void findSetterCapturesMember(const Property& property, Inspection& inspection)
{
    if (property.owner->kind() != TypeKind::Class || !opensIntoMembers(property) || !property.type.value.target)
        return;
    const Overlay& overlay = inspection.overlay();
    for (const Subject& member : membersBelow({property.owner, {&property}}).members) {
        if (!member.leaf().flags.has(PropertyFlag::Interp))
            continue;
        const FunctionLookup setter = overlay.findFunction(*property.owner, conventionalSetterName(member.leaf()));
        if (!setter.function || !isOwnTrack(overlay, member) ||
            playbackOf(overlay, member).route != PlaybackRoute::Function)
            continue;
        if (isWrittenForAnother(inspection.project(), member, setter))
            inspection.report(
                property,
                {Phrase(
                     "setter-captures-member",
                     "Sequencer looks up a struct member's setter by the member's name, so animating %1 calls %2::%3, "
                     "which was written for something else, and leaves the member unchanged. Rename one of the two."),
                 member.pathName(), setter.type->name(), setter.function->name});
        else
            inspection.report(property, {Phrase("setter-captures-member",
                                                "Animating %1 calls %2::%3 instead of writing the member. If that "
                                                "function does not store %1, rename one of the two."),
                                         member.pathName(), setter.type->name(), setter.function->name});
    }
}

} // namespace

Check setterCapturesMember()
{
    return {Phrase("setter-captures-member", "An unrelated setter that captures a struct member"), Severity::Warning,
            findSetterCapturesMember};
}

} // namespace propscope::checks
