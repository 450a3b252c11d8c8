#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Explanation.h"
#include "ui/widgets/theme/Marks.h"

#include <functional>

// What the Why panel's rows hold. Each function renders an answer from core; none decides anything.
// An overlay with edits is a what-if, and whatever differs from the project is then marked.

namespace propscope::ui {

class Page;

/// The steps that settle the verdict, after those of an object that Sequencer cannot bind. A failed one gets `failure`.
void addDecidingSteps(Page& page, const Explanation& explanation, Mark failure);
/// Such as the replication condition or the .ini key.
void addDetails(Page& page, const Explanation& explanation);
/// What the reader should act on, and any "no" that a yes would hide, such as a button whose event never fires.
void addCaveats(Page& page, const Explanation& explanation);
/// Every step, section and note, with its place and how it is known.
void addEvidence(Page& page, const Explanation& explanation);
/// The picture of the operations in the chosen one's group.
void addJourneys(Page& page, const Overlay& overlay, const Subject& subject, Question chosen,
                 const std::function<void(Question)>& choose);

/// The flag that was asked about, whether or not it is set, comes first.
void addFlags(Page& page, const Overlay& overlay, const Property& property, std::optional<PropertyFlag> asked);
/// The hex, with a button to copy it.
void addFlagsValue(Page& page, PropertyFlags flags);
/// The flag's name and value, and what it means.
void addFlagMeaning(Page& page, PropertyFlag flag);

bool hasMirrors(const Selection& selection);
void addMirrors(Page& page, const Project& project, const Selection& selection);

void addOverview(Page& page, const Project& project, const Type& type);

} // namespace propscope::ui
