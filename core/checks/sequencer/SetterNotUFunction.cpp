#include "core/checks/Registry.h"
#include "core/rules/sequencer/Playback.h"
#include "core/rules/sequencer/Sequencer.h"

namespace propscope::checks {
namespace {

void findSetterNotUFunction(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::Interp) || property.type.container != Container::None)
        return;
    const Subject subject{property.owner, {&property}};
    const auto plain = findPlainMethod(*property.owner, conventionalSetterName(property));
    if (!plain || judgeSequencer(inspection.overlay(), subject, {}) != Verdict::Yes)
        return;
    // A reflected overload is setter-parameters' business.
    const bool isReflected =
        inspection.overlay().findFunction(*property.owner, plain->method->name).presence != Presence::Absent;
    if (!isReflected && playbackOf(inspection.overlay(), subject).route == PlaybackRoute::DirectWrite)
        inspection
            .report(property,
                    {Phrase("setter-not-ufunction", "%1::%2 is not a UFUNCTION, so Sequencer never calls it and "
                                                    "writes %3 directly. Put UFUNCTION() before %2."),
                     plain->owner->name(), plain->method->name, property.name()})
            .fix({Phrase("fix", "Make %1 a UFUNCTION."), plain->method->name},
                 {{Edit::Kind::ReflectMethod, std::string(plain->method->name), nullptr, plain->owner}});
}

} // namespace

Check setterNotUFunction()
{
    return {Phrase("setter-not-ufunction", "A setter that is no UFUNCTION"), Severity::Warning, findSetterNotUFunction};
}

} // namespace propscope::checks
