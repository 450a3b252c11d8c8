#include "core/checks/Registry.h"
#include "core/uses/TrackHealth.h"

namespace propscope::checks {
namespace {

void findDeadTracks(const UseIndex& index, Inspection& inspection)
{
    constexpr Phrase phrase = Phrase("dead-track", "%1 keys %2 on %3 to no effect: %4.");
    for (const IndexedFile& file : index.files()) {
        for (const LinkedUse& use :
             file.contents->tracks.empty() ? std::span<const LinkedUse>() : index.in(*file.file)) {
            if (const Message why = use->track ? whyTrackIsDead(index.project(), use) : Message(); !why.empty()) {
                inspection.report({file.file}, concat(use.object ? use.object->name() : use->place, "::", use.member),
                                  {phrase, use->place, use.member, use->track->binding, why});
            }
        }
    }
}

} // namespace

Check deadTrack()
{
    return {.title = Phrase("dead-track", "A track whose widget or property is gone"), .onUses = findDeadTracks};
}

} // namespace propscope::checks
